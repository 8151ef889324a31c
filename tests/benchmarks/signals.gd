extends RefCounted


class Till:
	extends Node

	signal sold(price: int)

	func ring(price: int) -> void:
		sold.emit(price)


class Ledger:
	extends Node

	var total := 0

	func record(price: int) -> void:
		total += price


static func run() -> int:
	var till := Till.new()
	var ledgers: Array[Ledger] = [Ledger.new(), Ledger.new(), Ledger.new()]
	for ledger in ledgers:
		till.sold.connect(ledger.record)
	for sale in 30000:
		till.ring(sale % 9)
	var total := 0
	for ledger in ledgers:
		total += ledger.total
		ledger.free()
	till.free()
	return total
