## The languages that the game offers.
extends "../commands.gd"


## Each language's code and its own name for itself.
func offered_languages() -> Array:
	var text: Script = load("res://scripts/common/text.py")
	return text.languages().map(func(code: String) -> Array: return [code, text.language_name(code)])


func sentence_in(language: String, key_name: String, values: Dictionary) -> String:
	var before := TranslationServer.get_locale()
	TranslationServer.set_locale(language)
	var sentence: String = load("res://scripts/common/text.py").plain(key_name, values)
	TranslationServer.set_locale(before)
	return sentence
