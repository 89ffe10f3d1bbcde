-- The way out of the wood. Clement cuts the brambles, and Bryony lets nobody leave until it's tidy.

room "wood_brambles" {
  region = "wood",
  name = "Bramble Lane",
  description = function()
    return "The lane runs between high [banks], from the clearing in the [west](west) to daylight "
      .. "in the [east](east). "
      .. (
        the.brambles.laid and "A beautifully laid [hedge] runs along one side."
        or "Or it would, but [brambles] have grown right across."
      )
  end,
  west = "wood_station",
  east = {
    to = "wood_stile",
    when = function()
      return the.brambles.laid
    end,
    refusal = "The brambles take you by the sleeve and turn you round. They want cutting.",
  },
  scent = "Fox. Fox fox fox.",
  details = {
    ["banks/bank daylight"] = "Too steep to climb. I've had players go round things before.",
    ["blackberries/berries blackberry berry"] = {
      "Each one is just behind a thorn.",
      instead = { ["take eat"] = "You eat one, and bleed a little. It restores one hit point." },
    },
  },

  scenery "brambles" {
    words = "bramble hedge thorns thorn",
    plural = true,
    saved = { "laid" },
    description = function(self)
      return self.laid and "Midland style, with a plaited top. He'd like you to notice the top."
        or "As thick as your wrist, and hung with [blackberries]. "
          .. "It would take [a good blade](cut brambles)."
    end,
    instead = {
      ["cut attack second_use"] = function(self, act)
        if self.laid then
          return "“Leave it be, now,” says Clement. “It wants to knit.”"
        elseif not act.actor:has("clement") then
          return "Not without a blade. I did put one in, north of the clearing. There's a sunbeam."
        end
        self.laid = true
        award "laid_hedge"
        report(
          "“Oh, *yes*,” says Clement. {Actor} hold{s} on. There is a minute of green blur, and "
            .. "when it clears, the brambles have been cut, bent and woven into forty feet of "
            .. "prize-winning hedge. The way [east](east) is open."
        )
      end,
      ["climb enter push pull take jump look_under"] = "You get one arm in, and spend a while "
        .. "getting it back.",
      burn = "In *Bryony's* wood?",
      talk = function(_, act)
        return act.actor.race == "elf"
            and [[“We'd love to move,” they say, “but we're all tangled. Know anybody who does
              hedges?”]]
          or false
      end,
    },
  },
}

deed "laid_hedge" { points = 3, title = "laying a hedge" }

room "wood_stile" {
  region = "wood",
  name = "The Stile",
  description = "The wood stops at a [fence], as if it had been told to. Over the [stile], a road "
    .. "goes [east](east) through [fields] heaped with paper. A [signpost] points along it. The "
    .. "lane is behind you, [west](west).",
  west = "wood_brambles",
  east = {
    to = "village_green",
    when = function()
      return the.litter.state == "done"
    end,
    refusal = "You have one foot on the stile when a whistle blows, a long way back. “NOT TILL "
      .. "IT'S TIDY,” calls Bryony. I'd do as she says. I wrote her and I would.",
  },
  scent = "From the east: beer, flour, and a goose. Your hackles go up by themselves.",
  details = {
    ["stile/fence step"] = { "Two planks and a post, polished by nobody.", leads = "east" },
    ["signpost/sign post"] = {
      "PLACEHOLDER, ½ MILE. {pause} I was going to go back and change that.",
      text = "PLACEHOLDER, ½ MILE.",
    },
    ["fields/field heaps road paper"] = {
      "There was barley. You can see the tips of it, here and there, among the paper.",
      distant = true,
    },
  },
}

clement_remarks {
  wood_brambles = "“Is that,” says Clement, and his voice wobbles, “is that a *neglected hedge?*”",
  wood_stile = "Clement looks at the buried fields for a while. “Right,” he says. “Let's go and "
    .. "have a word with somebody.”",
}
