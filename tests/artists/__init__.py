"""A package, so that the editor which these tests share is closed after the last of them."""
