extends RefCounted

const DRINKS: Array[String] = ["americano", "latte", "macchiato", "smoothie"]


static func run() -> int:
	var tickets: Array[int] = []
	var open_orders: Dictionary[int, String] = {}
	var sold: Dictionary[String, int] = {}
	var rushed := 0
	for number in 30000:
		tickets.append(number)
		open_orders[number] = DRINKS[number * 7 % DRINKS.size()]
		if tickets.size() > 12:
			var ticket: int = tickets.pop_front()
			var drink := open_orders[ticket]
			open_orders.erase(ticket)
			sold[drink] = sold.get(drink, 0) + 1
		if number % 10 == 0:
			var urgent: Array[int] = []
			for waiting in tickets:
				if waiting % 3 == 0:
					urgent.append(waiting)
			urgent.sort()
			rushed += urgent.size()
	return rushed + sold["latte"]
