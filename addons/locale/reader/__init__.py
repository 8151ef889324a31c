"""The one reader of translators' tables. It needs only the standard library, and never writes a file.

bytes -> encoding.py -> grid.py -> columns.py -> table.py, with damage.py looking at each cell.
"""

from addons.locale.reader.refusal import Refused
from addons.locale.reader.table import Row, Table, Texts, merged, read_folder, read_table, tables_in

__all__ = ["Refused", "Row", "Table", "Texts", "merged", "read_folder", "read_table", "tables_in"]
