local SIDES = { "White", "Black" }

local function advice(me)
  if Game.can("take") then
    return "A mill! Tap a man to take him."
  elseif Game.can("place") then
    return "Tap a point, or drag a man to it."
  elseif Game.can("move") and Game.options.flying and State.public.left[me] == 3 then
    return "Fly a man to any empty point."
  elseif Game.can("move") then
    return "Slide a man to the next point."
  end
  return me and "You are " .. SIDES[me] .. "." or "Three in a row takes a man."
end

function Draw(me)
  local left = State.public.left
  UI.window({ align = "center" }, function()
    UI.text(("White %d · Black %d"):format(left[1], left[2]), { bold = true })
    UI.text(advice(me), { size = "small" })
  end)
end
