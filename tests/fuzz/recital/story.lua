-- RECITE treats the player's words as markup, which lets the fuzzer reach that too.
story { title = "The Recital" }

room "stage" { description = "Bare boards.", thing "lamp" {}, person "bob" { pronoun = "he" } }

verb "recite" {
  "recite [topic]",
  run = function(act)
    pcall(say, act.topic, { count = 3, noun = the.lamp })
  end,
}
