-- What each viewer is shown. Without this file they get their part of State, and plain forms.

function Draw()
  local public = State.public
  if public.found then
    return UI.heading("It was " .. public.found)
  end
  UI.heading("It is from " .. public.low .. " to " .. public.high)
  if Game.can("guess") then
    UI.row(function()
      local range =
        { label = "Your guess", min = public.low, max = public.high, value = public.low }
      local number = UI.number("number", range)
      UI.button({ "Guess ", number }, { "guess", number }, { tone = "accent" })
    end)
  end
end
