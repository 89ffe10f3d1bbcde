-- The shop, whose ink pad has dried out. The weir is full of ink, and a human has tea.

room "village_shop" {
  is = "counter",
  region = "village",
  name = "The General Shop",
  description = "It is a very general shop. The [shelves] are stacked with [goods], and there is "
    .. "a barrel of [items]. On the [counter] sit a [till] and a [rubber stamp] on a chain. A "
    .. "[curtain] hangs across the way [west](west), and the green is [southwest](southwest).",
  southwest = "village_green",
  outside = "village_green",
  west = staff_only(
    "village_back",
    "“Stockroom,” says the shopkeeper, sliding along the counter. You might have "
      .. "better luck at the inn, where there's more to keep her busy."
  ),
  smell = "Various.",
  sound = "The bell over the door, still going from when you came in. It doesn't get much.",
  scent = "Even to you, it only smells of goods.",
  details = {
    ["shelves/shelf"] = "SUNDRIES on the top, MISC. in the middle, and ETC. where children "
      .. "can reach.",
    ["goods/sundries misc etc stock tins"] = {
      "Grey, and about so big. I had a price list, but it needed an economy.",
      instead = {
        ["buy take steal"] = "You pick out a good. It is so vague that you can't tell when "
          .. "you've put it back.",
      },
    },
    ["shop/store"] = "I drew it from a description of a shop.",
    ["items/item barrel"] = {
      "They're three for two.",
      instead = { ["buy take steal search"] = "“They're not ripe,” you are told." },
    },
    ["counter/bell chain"] = {
      "It has a brass yard along the edge, for selling things by the length of.",
      instead = { ring = "*Ting.* The shopkeeper, who is already here, starts to run." },
    },
    ["till/register"] = {
      "It has rung up NO SALE so often that the flag has faded.",
      instead = {
        ["open steal pick_lock search"] = "Inside are a corn plaster and a note: *Sit "
          .. "down (Thurs?)*",
      },
    },
    ["rubber stamp"] = {
      "It says DEVORPPA.",
      instead = {
        ["take use steal push"] = "It only counts if the shopkeeper does it. Give her the permit.",
      },
    },
    ["curtain/beads stockroom"] = {
      "Beads. They have never had time to stop swinging.",
      leads = "west",
    },
  },

  thing "ink_pad" {
    name = "ink pad",
    words = "inkpad",
    saved = { "wet" },
    initial = "An [ink pad] lies open beside the stamp.",
    description = function(self)
      return self.wet and "Plump and glistening."
        or "As dry as a cream cracker. It wants dipping in something with a bit of colour to it."
    end,
    after = {
      take = function(self)
        return not self.wet
            and self:within "village_shop"
            and "{Actor} take{s} the pad. “Bring it back wet,” says the shopkeeper."
          or nil
      end,
    },
    -- Before, or the flask's own rules would have the first word.
    before = {
      ["second_empty second_put_in second_put_on second_use"] = function(self, act)
        return act.noun.flask and self:dip { actor = act.actor, second = act.noun } or nil
      end,
    },
    instead = {
      ["put_in put_on fill use throw rub spray soak"] = function(self, act)
        return self:dip(act)
      end,
      buy = "“It's not for sale, and it's not got ink in. You can borrow it.”",
      taste = "Your tongue comes away drier than it went.",
    },

    ---Wets the pad in what was named, or else in whatever is to hand.
    dip = function(self, act)
      local liquid = act.second
      if not liquid and act.verb == "throw" then
        return false
      end
      for _, near in ipairs(liquid and {} or act.actor:scope()) do
        liquid = near.inky and near or liquid or near.flask and near or nil
      end
      if self.wet then
        return "It's as wet as it needs to be. Back to the shop with it."
      elseif not liquid then
        return "There's no ink here. Something has been treading in some, though."
      elseif not (liquid.inky or liquid.flask) then
        return liquid.source and "That's too weak to leave a mark. It needs to be properly blue."
          or false
      end
      self.wet = true
      award "inked_pad"
      report(
        liquid.flask
            and [[{Actor} pour{s} on a little tea. It has been stewing since the prologue, and
              would mark slate.]]
          or "{Actor} dip{s} the pad. It drinks for some time, and comes up the deep blue of "
            .. "eleven years' second thoughts."
      )
      return true
    end,
  },
}

verb "soak" {
  "wet/soak/ink/moisten/dampen/dunk/dip [noun]",
  "wet/soak/ink/moisten/dampen/dunk [noun] in/into/with [second]",
  touch = "noun",
  run = "{Noun} {is} better dry.",
}

verb "stamp_it" {
  "stamp/witness [noun]",
  "get [noun] stamped/witnessed",
  run = function(act)
    if act.noun == the.permit and act.actor:sees "tibbid" then
      return the.permit:present(act.actor)
    end
    return "That takes a permit and an official, in the same room."
  end,
}

deed "inked_pad" { points = 4, title = "re-inking local government" }
