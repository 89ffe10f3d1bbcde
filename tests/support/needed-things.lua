-- Added to a copy of The Wastepaper Kingdom. It raises a fault as soon as something that the game
-- cannot be won without is out of the players' reach, so that random play finds any such dead end.

---When each thing is not needed, or has yet to turn up.
---@type table<string, fun(): any>
local SPARE = {
  crumpled_page = function()
    return the.litter.state == "done"
  end,
  muddy_page = function()
    return the.litter.state == "done"
  end,
  damp_page = function()
    return the.litter.state == "done"
  end,
  clement = function()
    return the.tower_trough.tilled
  end,
  hall_ticket = function()
    return the.hall_number.served
  end,
  permit = function()
    return the.permit.witnessed or not the.hall_number.served
  end,
  ink_pad = function()
    return the.permit.stamped
  end,
  barley = function()
    return the.goose.caught
  end,
  toll_cap = function()
    return the.tibbid.has_cap or conscience.chose "goose" == nil
  end,
  tricorn = function()
    return the.permit.witnessed
  end,
  danger_sign = function()
    return earned "caught_wisp"
  end,
  jam_jar = function()
    return the.gerald.at_home or not the.nan_sedge.encountered
  end,
  gerald_portrait = function()
    return the.gerald.at_home or the.gerald_portrait.location == the.marsh_den
  end,
  runner_bean = function()
    return the.tower_trough.sown or not the.gerald.at_home
  end,
  tock_hanky = function()
    return the.pacing_key.moved
  end,
  pacing_key = function()
    return the.pacing.unlocked
  end,
  boathook = function()
    return not the.scent_bottle.afloat
  end,
  love_letter = function()
    return the.scent_bottle.afloat or the.rudge.won or the.rudge:has "love_letter"
  end,
  ships_biscuit = function()
    return the.parrot.hushed
  end,
  forged_notice = function()
    return the.gannet.on_case
  end,
  autograph = function()
    return the.gannet.won or not the.autograph.location
  end,
  full_stops = function()
    return the.struck_bridge.stands
  end,
  asterisk = function()
    return the.final_wall.qualified
  end,
  petition = function()
    return the.last_door.satisfied or conscience.chose "moot" == nil
  end,
  thursday_note = function()
    return the.last_door.satisfied or not the.campfire.burning
  end,
}

---@param item Entity
---@return boolean
local function is_lost(item)
  local holder = item.location
  while holder and not holder.room do
    if holder.player then
      return false
    elseif holder.animate or holder.open == false then
      return true
    end
    holder = holder.location
  end
  return not holder or holder.dark and not the.wisp:within "jam_jar" and not player.sees_in_dark
end

on("command", function()
  for id, is_spare in pairs(SPARE) do
    if not is_spare() and is_lost(the[id]) then
      error(("'%s' is needed, and has been lost"):format(id))
    end
  end
end)
