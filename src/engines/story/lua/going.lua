-- Going from room to room: by direction, to a known place, back, or after somebody.
local common = require "toybox.story.common"
local rooms = require "toybox.story.rooms"

local going = {}

phrases {
  no_exit = "You can't go that way. You could try {exits}.",
  no_exit_at_all = "You can't go that way, or any other that you can see.",
  no_exit_dark = "You grope that way, and find nothing to go through.",
  departs = "{Self} go{es} {way}.",
  arrives = "{Self} arrive{s} {way}.",
  vanishes = "{Self} {is} gone.",
  appears = "{Self} arrive{s}.",
  follows = "{Self} come{s} along.",
  go_to_here = "You are there already.",
  go_to_near = "{Noun} {is} right here.",
  go_to_lost = "You don't know the way there from here.",
  back_nowhere = "You haven't come from anywhere yet.",
  back_lost = "The way back is not so simple.",
  follow_here = "{Noun} {is} right here, and going nowhere just now.",
  follow_self = "You go round in a small circle.",
  follow_lost = "You have lost track of {noun}.",
  follow_order = "{Actor} fall{s} in behind {noun}.",
  stay_order = "{Actor} stay{s} put.",
  wait_too_long = "You can wait for anything from 1 to {most} turns at a time.",
  wait = { "{Actor} wait{s} a while.", "{Actor} let{s} a moment go by." },
}

local WAIT_MAX = 50

local ARRIVING =
  { up = "from below", down = "from above", inside = "from outside", outside = "from inside" }

---@param name string
---@return string?
function going.opposite(name)
  for _, known in ipairs(directions) do
    if known.name == name then
      return known.opposite
    end
  end
end

---@param mover Entity
---@param event "departs"|"arrives"
---@param way string?
local function announce_move(mover, event, way)
  local text = way and (common.text(mover[event], mover) or phrase(event))
    or phrase(event == "departs" and "vanishes" or "appears")
  for _, watcher in ipairs(common.players_with(mover)) do
    if watcher ~= mover and watcher:in_light() and not mover:get("hidden", watcher) then
      watcher:tell(text, { self = mover, way = way })
    end
  end
end

---Runs the `entered` hooks of the room, and of the regions that were not already around the player.
---@param visitor Entity
---@param from Entity?
local function greet(visitor, from)
  local places = {}
  local place = visitor:place()
  while place and not (from and from:within(place)) do
    table.insert(places, 1, place)
    place = place.location
  end
  for _, entered in ipairs(places) do
    for _, hook in ipairs(entered:gather "entered") do
      common.tell(hook, entered, visitor)
    end
  end
end

---@param leader Entity
---@param from Entity?
---@param to Entity
local function bring_followers(leader, from, to)
  for _, other in ipairs(from and from:contents "following" or {}) do
    if find(other.following) == leader and not other.asleep and not other.player then
      other:move(to)
      other.moved = true
      leader:tell(phrase "follows", { self = other })
      bring_followers(other, from, to)
    end
  end
end

---Moves somebody, with whatever they ride and whoever follows them, and tells both rooms.
---@param mover Entity
---@param to Entity
---@param way string? The direction, if they go by an exit.
---@param briefly boolean?
function going.move(mover, to, way, briefly)
  local from = mover:place()
  local mount = way and mover.location and mover.location.vehicle and mover.location or mover
  local back = way and going.opposite(way)
  announce_move(mover, "departs", way)
  mount:move(to)
  mover.moved, mover.came_from = true, from
  announce_move(mover, "arrives", back and (ARRIVING[way] or ("from the " .. back)))
  bring_followers(mover, from, to)
  if mover.player then
    try { verb = "look", actor = mover, arriving = true, briefly = briefly or mover.brief }
    greet(mover, from)
  end
end

extend_component "thing" {
  saved = { "came_from" },
  travel = function(self, destination)
    going.move(self, find(destination) or the[destination])
  end,
}

---@param actor Entity
---@return Markup|true
local function no_exit(actor)
  local exits = actor:in_light() and rooms.exit_list(actor, "or")
  if rooms.say_local(actor, "no_exit", { exits = exits or "nowhere" }) then
    return true
  end
  if not actor:in_light() then
    return phrase "no_exit_dark"
  end
  return exits and phrase("no_exit", { exits = exits }) or phrase "no_exit_at_all"
end

---What IN, OUT and UP mean when they are about a seat or a box rather than the room.
---@param act Act
---@param exit Exit?
---@return Attempt?
local function within_room(act, exit)
  local way, enclosed = act.direction, not act.actor.location.room
  if enclosed and (way == "outside" or not exit and (way == "up" or way == "down")) then
    return { verb = "exit" }
  end
  if not exit and (way == "inside" or way == "outside") then
    return { verb = way == "inside" and "enter" or "exit" }
  end
end

---@param actor Entity
---@return boolean
local function step_down(actor)
  while not (actor.location.room or actor.location.vehicle and actor.location.location.room) do
    local holder = actor.location
    implicitly { verb = "exit", actor = actor }
    if actor.location == holder then
      return false
    end
  end
  return true
end

---@param act Act
---@return Markup|boolean|nil
local function check_way(act)
  local actor = act.actor
  local exit = actor:place():exit(act.direction, actor)
  local other = within_room(act, exit)
  if other then
    return common.redirect(act, other)
  end
  if not (exit and exit.to) then
    return exit and exit.refusal or no_exit(actor)
  end
  if not step_down(actor) then
    return true
  end
  if exit.door and not common.open_first(actor, exit.door) then
    return true
  end
  act.to = exit.to
end

verb "go" {
  "[direction]",
  "go/walk/run/head/move/travel/climb/crawl/drive/ride/swim/fly [direction]",
  "go/walk/run/head to [direction]",
  help = "Type a direction, such as NORTH, UP or IN, or just N, U and so on. GO TO "
    .. "KITCHEN walks to "
    .. "a place that you have been, and BACK returns to the last one.",
  check = check_way,
  run = function(act)
    going.move(act.actor, act.to, act.direction, act.briefly)
  end,
}

---@param walker Entity
---@param exit Exit
---@return boolean
function going.can_pass(walker, exit)
  local gate = exit.door
  return exit.to ~= nil and not (gate and gate.locked and not gate:key_held_by(walker))
end

---A way round locked doors if there is one, and otherwise the way to the first of them. A player
---takes the shortest, since a detour would give away which are locked.
---@param walker Entity
---@param place Ref
---@return Exit[]?
function going.route(walker, place)
  return not walker.player and walker:route(place, going.can_pass) or walker:route(place)
end

---Takes one step, and queues the next, so that each takes its own turn.
---@param act Act
---@param route Exit[]
local function walk(act, route)
  local actor, step = act.actor, route[1]
  try { verb = "go", actor = actor, direction = step.direction, briefly = #route > 1 }
  if actor:place() ~= step.to then
    actor:clear_queue()
  elseif #route > 1 and actor.player then
    actor:queue { verb = "go_to", noun = route[#route].to }
  elseif #route > 1 then
    actor.errand, actor.active = route[#route].to, true
  end
end

---@param actor Entity
---@param target Entity
---@return Exit[]?
local function route_to(actor, target)
  local best
  for _, place in ipairs(common.refs(target.between or target:place())) do
    local route = going.route(actor, place)
    if route and #route > 0 and (not best or #route < #best) then
      best = route
    end
  end
  return best
end

verb "go_to" {
  "go/walk/run/head/return/travel to/towards [noun known]",
  "go back to [noun known]",
  "go/visit/approach/goto [noun known]",
  prefer = function(_, item)
    return item.room == true
  end,
  check = function(act)
    local target = act.noun
    if act.actor:within(target) then
      return phrase "go_to_here"
    end
    if not target.room and act.actor:sees(target) then
      return target.leads and common.redirect(act, { verb = "enter", noun = target })
        or phrase "go_to_near"
    end
    -- The way to what was seen in the distance is not the way to where it was seen from.
    act.route = not target.distant and route_to(act.actor, target) or nil
    return not act.route and phrase "go_to_lost"
  end,
  run = function(act)
    walk(act, act.route)
  end,
}

---@param actor Entity
---@param to Entity?
---@return string?
local function way_to(actor, to)
  for _, exit in ipairs(actor:place():exits(actor)) do
    if to and exit.to == to then
      return exit.direction
    end
  end
end

verb "back" {
  "back/return/retreat",
  "go/walk/head/turn back",
  check = function(act)
    if not act.actor.came_from then
      return phrase "back_nowhere"
    end
    local way = way_to(act.actor, act.actor.came_from)
    return way and common.redirect(act, { verb = "go", direction = way }) or phrase "back_lost"
  end,
}

verb "follow" {
  "follow/chase/pursue [noun known animate]",
  "go/run after [noun known animate]",
  "come with [noun animate]",
  check = function(act)
    local actor, quarry = act.actor, act.noun
    if quarry == actor then
      return phrase "follow_self"
    end
    if not actor.player then
      return
    end
    if actor:sees(quarry) then
      return quarry.leads and common.redirect(act, { verb = "enter", noun = quarry })
        or phrase "follow_here"
    end
    local way = quarry.came_from == actor:place() and way_to(actor, quarry:place())
    return way and common.redirect(act, { verb = "go", direction = way }) or phrase "follow_lost"
  end,
  run = function(act)
    act.actor.following = act.noun
  end,
  report = common.phrased "follow_order",
}

verb "wait" {
  "wait/z/stay/stop/pause",
  "wait/stay here",
  "wait/z [number]",
  "wait/z [number] turns/turn/moves/minutes/minute",
  "wait for [number] turns/turn/moves/minutes/minute",
  "wait moment/minute/while/bit",
  "wait for moment/minute/while/bit",
  help = "WAIT, or Z, lets a turn go by, and WAIT 5 lets five.",
  check = function(act)
    if act.number and (act.number < 1 or act.number > WAIT_MAX) then
      act.ticks = false
      return phrase("wait_too_long", { most = tostring(WAIT_MAX) })
    end
  end,
  report = function(act)
    return phrase(act.ordered_by and "stay_order" or "wait")
  end,
  run = function(act)
    if act.ordered_by then
      act.actor.following = nil
    elseif act.number and act.number > 1 then
      act.actor:queue { verb = "wait", number = act.number - 1, silent = true }
    end
  end,
}

return going
