-- Four places that the marsh may have. Each game gets two, and no puzzle depends on them.

marsh_room "marsh_desert" {
  region = "marsh_maze",
  optional = true,
  name = "Trackless Desert",
  called = "the desert",
  scene = [[Burning [dunes] stretch away for about twelve feet. A [camel] stands on top of them
    with its legs close together, looking at the marsh.]],
  first = "I had the binder open at the wrong table. It's been rolled now.",
  smell = "Hot sand, going mouldy at the edges.",
  scent = "Camel. You had not known that there could be so much of one smell.",
  details = {
    ["dunes/dune sand desert"] = "There is a mirage on the far side, of slightly more desert.",
    ["camel/legs"] = {
      "It has been storing water all its life, and feels a fool.",
      instead = {
        ["ride climb enter"] = "You ride it to the other end. It takes one step.",
        pet = "It leans on you. It has had a very confusing day.",
        talk = function(_, act)
          return act.actor.race == "elf" and "“Is it all like this?” it asks. “Abroad?”"
            or "It chews, in a foreign language."
        end,
      },
    },
  },
}

marsh_room "marsh_spire" {
  region = "marsh_maze",
  optional = true,
  name = "The Sunken Cathedral",
  called = "the cathedral",
  scene = [[The greatest [cathedral] in the kingdom stands here, with nine chapels and a famous
    ceiling. The [weathercock] comes up to your knee. [Bubbles] rise beside it in groups of four.]],
  sound = "Evensong, thickly.",
  scent = "Candles, hassocks and eel.",
  details = {
    ["cathedral/chapels chapel ceiling spire"] = {
      "I did floor plans. Then I rolled for how sunken.",
      instead = { enter = "The door is three hundred feet down, and you'd need a hat." },
    },
    ["weathercock/cock vane"] = {
      "It is used to a better view, and points at things rather bitterly.",
      instead = {
        ["turn push nudge"] = "It squeaks round. Far below, the organist loses his place.",
      },
    },
    ["bubbles/bubble"] = "They've got to the descant.",
  },
  instead = {
    ["pray sing"] = [[The bubbles pause, and then come in underneath you on the
    harmony.]],
  },
}

marsh_room "marsh_again" {
  region = "marsh_maze",
  optional = true,
  name = "Roll Again",
  called = "a gap in the table",
  scene = [[This is a flat grey [square] with the [words] ROLL AGAIN on it. A family of [voles] has
    moved into the O.]],
  first = "I did roll again. I got it again. I didn't like to push it.",
  sound = "Voles, putting up a shelf.",
  scent = "Nothing whatever, and vole.",
  details = {
    ["square/words letters o"] = {
      "It could have been anything. It has a restful quality.",
      text = "ROLL AGAIN.",
    },
    ["voles/vole family"] = {
      "They know that it's only temporary. They have been saying so for nine generations.",
      instead = { ["talk pet take"] = "They go indoors and draw a leaf across." },
    },
  },
  instead = { roll = "The voles look up in horror. {pause}No. Let's leave it." },
}

marsh_room "marsh_heron" {
  region = "marsh_maze",
  optional = true,
  name = "The Ominous Heron",
  called = "the heron",
  scene = [[A [heron] stands on a dead [willow], portending. It has been at it since dawn, and
    there is a small heap of [omens] underneath.]],
  sound = "It's the kind of silence that has a beak.",
  scent = "Fish, foretold.",
  details = {
    ["heron/bird beak"] = {
      [[The table just says “heron (ominous)”. It doesn't say what of. It's having to keep it
        general.]],
      instead = {
        talk = function(_, act)
          return act.actor.race == "elf"
              and "“You will meet a tall dark man,” it says, “in a cardigan.”"
            or "It looks at you, then at the tower, and sucks in its breath like a plumber."
        end,
      },
    },
    ["willow/tree"] = "It was all right until the heron started looking at it.",
    ["omens/omen heap"] = { "White, mostly. I wouldn't.", fixed = "I really wouldn't." },
  },
}

page "sodden_page" {
  name = "sodden page",
  location = "marsh_pool",
  initial = "A [sodden page] has washed up against the duckboards.",
  scrap = "…and woke up, and it had all been a dream, including the friends.",
}
