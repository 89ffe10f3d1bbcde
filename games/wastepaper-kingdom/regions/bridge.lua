-- The toll bridge and its permit. The toll-keeper needs her cap, and must witness it in front of
-- the Mayor, who is whoever has the tricorn on: Clement, another player or the dog.

quest "crossing" {
  title = "A Permit for the Bridge",
  text = "The way east is over the toll bridge, and the bridge takes paperwork.",
  points = 5,
  objectives = {
    {
      "issue",
      "Get a permit from the Mayor",
      when = function()
        return the.hall_number.served
      end,
    },
    {
      "stamp",
      "Have it stamped at the shop",
      needs = "issue",
      when = function()
        return the.permit.stamped
      end,
    },
    {
      "cap",
      "Get the toll-keeper's cap back from the Goose",
      needs = "issue",
      when = function()
        return the.tibbid.has_cap
      end,
    },
    { "witness", "Have it witnessed at the bridge, with the Mayor present", needs = "stamp" },
  },
}

---Whoever is at the bridge under the tricorn, other than the applicant.
---@param applicant Entity
---@return Entity?
local function acting_mayor(applicant)
  local head = the.tricorn.location --[[@as Entity]]
  local is_fit = head == the.clement or head and head.player and (the.tricorn.worn or head.dog)
  return is_fit and head ~= applicant and head:within "toll_bridge" and head or nil
end

---@param self Entity
---@param who Entity
---@return Markup
local function stamp(self, who)
  if self.stamped then
    return "“One stamp per customer. It's the bridge you want now.”"
  elseif not who:sees "ink_pad" then
    return "“I'll need my pad back, dear. Wet, for preference.”"
  elseif not the.ink_pad.wet then
    return "The shopkeeper thumps the stamp on the [pad] and then on the permit, and leaves a "
      .. "dent. “Dry,” she says. “And we've no ink, only goods. Take the pad and see if "
      .. "you can find some. That goose is always treading in it.”"
  end
  self.stamped = true
  the.ink_pad:move "village_shop"
  return "Thump, thump. APPROVED. The shopkeeper holds it up to the light, and has to clear her "
    .. "throat. “That's the first thing I've ever sold,” she says, and doesn't charge you."
end

---@param self Entity
---@param who Entity
---@return Markup?
local function witness(self, who)
  local mayor = acting_mayor(who)
  if the.toll_cap:within(who) then
    the.tibbid:take_cap()
  end
  if self.witnessed then
    return "“I've seen it, dear. That's what witnessed means.”"
  elseif not the.tibbid.has_cap then
    return "“I couldn't look at that without a cap. It wouldn't go in.”"
  elseif not self.stamped then
    return "“No stamp,” says the toll-keeper. “Try the shop. She's generally in when you are.”"
  elseif not mayor then
    return the.tricorn.location == who
        and [[“That's the Mayor's hat, all right, but it has to be *on* somebody, and it can't
          be you. Haven't you a friend who can talk?”]]
      or "“All in order. Now we only need the Mayor present.” She looks up the road, and "
        .. "for a moment she gathers herself, as though it might be done if she were quick "
        .. "enough. “It's her *hat* that has to be here, strictly. On somebody. She keeps "
        .. "her best one round the back, not that there's anything round the back.”"
  end
  self.witnessed = true
  award "made_mayor"
  report("“Witnessed,” says the toll-keeper, “in the presence of His Worship.”")
  report(
    mayor == the.clement
        and [[“Hear, hear,” says Clement. “And I'd like to say a few words about drainage.” She
          takes the hat off him.]]
      or mayor.dog and [[“Woof, woof,” says the Mayor. It's near enough. She takes the hat back
        before he can bury it.]]
      or "“Hear, hear,” {say|says} {mayor}, whose term of office then ends.",
    { mayor = mayor }
  )
  the.tricorn:move "village_back"
  the.tibbid:converse(who, "question")
end

thing "permit" {
  name = "permit",
  words = "form pass",
  saved = { "stamped", "witnessed" },
  description = function(self)
    return "PERMIT TO CROSS (ONE BRIDGE). Issued: *A. Tibbid, Mayor.* Stamped: "
      .. (self.stamped and "APPROVED." or "not yet.")
      .. " Witnessed, in the presence of the Mayor: "
      .. (self.witnessed and "*A. Tibbid (no relation).*" or "not yet.")
  end,
  instead = {
    ["give show"] = function(self, act)
      return act.second == the.tibbid and (self:present(act.actor) or true)
    end,
    ["write cut burn eat soak"] = "After all that? No.",
  },

  ---Puts it before whichever official is here.
  present = function(self, who)
    if who.dog then
      return "“Who's a clever boy? It needs to come from somebody with a signature.”"
    elseif who:within "village_shop" then
      return stamp(self, who)
    elseif who:within "toll_bridge" then
      return witness(self, who)
    end
    return "“Not in this hat, dear. Stamping's at the shop, and witnessing's at the bridge.”"
  end,
}

room "toll_bridge" {
  is = "counter",
  region = "common",
  name = "The Toll Bridge",
  description = function()
    return "A humpbacked [bridge] crosses the [river] to the [east](east), where the map goes "
      .. "damp. Beside it stands a [booth] with a [notice] on it. A striped [pole] "
      .. (the.crossing.state == "done" and "points at the sky." or "is down across the road.")
      .. " The Common is [west](west)."
  end,
  west = "common_middle",
  east = {
    to = "marsh_jetty",
    when = function()
      return the.crossing.state == "done"
    end,
    refusal = "The pole is down. It's only a pole, but she has painted it every spring for "
      .. "eleven years, and you are going to respect it. See the [notice], or [the "
      .. "management](talk to Mrs Tibbid).",
  },
  sound = "The river, going under the bridge without a permit. She's written to it.",
  scent = "Over the water: mud, frogs, and somebody large who is lost.",
  details = {
    ["bridge/arch road map"] = {
      "It was going to have a troll, but I misread my own writing.",
      leads = "east",
    },
    ["river/water"] = {
      "Deep, quick and thick with paper.",
      source = "water",
      instead = {
        ["swim enter jump"] = "I have four pages of drowning rules, and I don't want to "
          .. "find out that they work.",
      },
    },
    ["booth/hut kiosk"] = {
      "Room for one, standing. There's a crash mat against the far wall.",
      instead = { enter = "You'd be in the landing area." },
    },
    ["hedge/shutter shelf"] = "Worn smooth, at about the height of Mrs Tibbid.",
    ["mat/crash"] = "It has her outline in it.",
    ["notice/sign toll"] = "TOLL: FREE. Permits to be issued by the MAYOR, stamped by the "
      .. "SHOPKEEPER, and witnessed by the TOLL-KEEPER in the presence of the MAYOR. See "
      .. "by-laws, Town Hall.",
    ["pole/barrier bar"] = {
      "Red and white, and without a scratch. Nobody has ever got as far as leaning on it.",
      instead = {
        ["lift open push pull climb jump pry nudge look_under cut attack"] = function()
          return the.crossing.state == "done"
              and "It's up. She'd like you to go while it's still a novelty."
            or "You could, easily. Then you'd have to look at her face. Get the permit."
        end,
      },
    },
  },
}

verb "pay_toll" {
  "pay toll/fare",
  "pay the toll/fare",
  run = "The toll is nothing. It's the paperwork that they get you on.",
}

clement_remarks {
  toll_bridge = "“I've been through a lot of gates,” says Clement, “and there was usually a cow.”",
}
