-- The town hall, where the Mayor is serving number 6 and your ticket says 9. Anybody can turn the
-- ticket upside down. A human can queue, and an elf or a wizard can get at the number on the wall.

---@param who Entity
---@param how Markup
local function be_served(who, how)
  the.hall_number.served = true
  the.hall_ticket:move(nil)
  the.permit:move(who.dog and who:place() or who)
  award "jumped_queue"
  report(how)
  report(
    "The Mayor signs a [permit] with a flourish that takes in most of the desk. “Now "
      .. "have it stamped at the shop, and witnessed at the bridge. Give my regards to them "
      .. "both. We so seldom coincide.”"
  )
end

---Lets the Mayor serve whoever has made the numbers agree, once she is there to see it.
---@param who Entity
---@param how Markup
---@return Markup?
local function come_to_the_front(who, how)
  if the.hall_number.served then
    return "You've been served. Don't get a taste for it."
  end
  the.tibbid:attend(the.village_hall)
  be_served(who, how)
end

---@param self Entity
---@param act Act
local function spin_number(self, act)
  if act.verb ~= "nudge" and act.actor.race ~= "elf" and not self.served then
    return "It's nine feet up. The idea's sound, though, and it isn't the only number in the room."
  end
  return come_to_the_front(
    act.actor,
    "{Actor} send{s} the 6 swinging round on its nail. It comes to rest the other way up. "
      .. "“Number nine!” cries the Mayor. “How the morning's flown.”"
  )
end

room "village_hall" {
  is = "counter",
  region = "village",
  name = "The Town Hall",
  description = "A [rope] zigzags across the empty floor, for the [queue]. It ends at a [desk], "
    .. "beneath a row of [portraits] and a big brass [number] hung on a nail. The [by-laws] "
    .. "are framed on the wall. The green is [north](north).",
  north = "village_green",
  outside = "village_green",
  sound = "The hush of nobody being next.",
  smell = "Floor polish and sealing wax.",
  scent = "She comes up through the floor, behind the desk.",
  details = {
    ["rope/zigzag"] = {
      "Red plush. It makes four yards into sixty.",
      instead = {
        cut = "“That's cord,” says Clement. “I don't do cord. It's a different union.”",
      },
    },
    ["queue/line"] = {
      "There isn't anybody in it. It would take a born queuer to make anything of that.",
      instead = {
        enter = function()
          try "queue_up"
          return true
        end,
      },
    },
    ["floorboard/board"] = "It has a hinge, and on the underside, a mirror.",
    ["town hall/chain"] = "Civic, throughout. The chain of office is off a bath.",
    ["desk/shoes trays"] = "IN, OUT and PENDING. There is a pair of running shoes in PENDING.",
    ["portraits/portrait pictures mayors"] = "Eleven past Mayors, one for each year. Some "
      .. "have been given a moustache.",
    ["by-laws/bylaws laws law rules frame wall"] = "1. Nobody shall cross the bridge without a "
      .. "permit issued by the Mayor, stamped by the Shopkeeper, and witnessed by the "
      .. "Toll-Keeper in the presence of the Mayor.{br}2. An officer is present if the "
      .. "officer's hat is present, on somebody who can say “Hear, hear.”{br}3. Not the "
      .. "applicant.",
    ["dispenser/machine"] = "It held one ticket. I only needed the one.",
  },

  scenery "hall_number" {
    name = "brass number",
    words = "6 six nail serving indicator",
    saved = { "served" },
    description = function(self)
      return self.served and "NOW SERVING, it says, with a new self-respect."
        or "NOW SERVING 6. It hangs loosely, high up, by one nail through its middle. There "
          .. "has never been a number six, and she can't go on until he's been seen."
    end,
    instead = { ["turn push pull take reach nudge set shake upend"] = spin_number },
  },

  thing "hall_ticket" {
    name = "ticket",
    words = "9 nine pink",
    saved = { "upended" },
    initial = "A pink [ticket](take ticket) pokes out of a dispenser.",
    description = function(self)
      return self.upended and "It says 6, and looks you in the eye."
        or "It has a 9 on it, and nothing else at all. Not so much as a line to show which "
          .. "way up it goes."
    end,
    after = { take = "{Actor} take{s} the [ticket]. It's number 9." },
    instead = {
      ["turn upend roll nudge"] = function(self, act)
        if not act.actor:within "village_hall" then
          self.upended = true
          return "It now says 6. The Mayor should see this."
        end
        return come_to_the_front(
          act.actor,
          "{Actor} turn{s} the ticket upside down. “Number *six!*” says the Mayor, "
            .. "half rising. “We had given you up.”"
        )
      end,
      ["give show"] = function(self, act)
        if act.second ~= the.tibbid then
          return false
        elseif not act.actor:within "village_hall" then
          return "“That's for the Mayor, dear. In the town hall. I hear she's very good.”"
        elseif not self.upended then
          return "“Nine,” says the Mayor. She tilts her head a long way to one side, looks "
            .. "at it wistfully, and straightens up. “No. As presented, nine.”"
        end
        return come_to_the_front(
          act.actor,
          "“Number *six!*” says the Mayor. “You've not changed.”"
        )
      end,
      ["write fold cut"] = "Defacing it would be an offence. There's nothing in the by-laws "
        .. "about how you hold it.",
    },
  },
}

verb "upend" {
  "invert/upend/flip/reverse [noun]",
  "turn/hold/flip [noun] upside down",
  "turn/hold/flip [noun] upside-down/around/round",
  run = function(act)
    try("turn", act.noun)
  end,
}

verb "queue_up" {
  "queue",
  "queue/line up",
  "join queue/line",
  "join the queue/line",
  "wait/stand in line",
  run = function(act)
    if not act.actor:within "village_hall" then
      return "You form a queue. Nothing comes of it, but it's restful."
    elseif act.actor.race ~= "human" and not the.hall_number.served then
      return "You stand inside the rope, but you're only waiting. It takes a human to queue."
    end
    return come_to_the_front(
      act.actor,
      "{Actor} queue{s}: a shuffle, a glance at the wrist, one small tut. It is so well "
        .. "done that three people seem to be ahead, and then to give up and go home. "
        .. "“Nine?” says the Mayor, shaken."
    )
  end,
}

deed "jumped_queue" { points = 4, title = "being next" }

clement_remarks {
  village_hall = "“I was at a ploughing match once with fewer turns in it than that rope,” "
    .. "says Clement.",
}
