function Draw()
  UI.window("The tea room", function()
    -- A row more with each knock, which moves everything after it.
    for knock = 1, State.public.knocks do
      UI.row(function()
        UI.text("Knock " .. knock)
      end)
    end
    local cups, drink, extras
    UI.row(function()
      cups = UI.number("cups", { min = 1, max = 12 })
      drink = UI.list("drink", { "tea", "coffee", "cocoa" }, { label = "Drink", row = true })
      extras = UI.list("extras", { "milk", "sugar", "lemon" }, {
        label = "Extras",
        row = true,
        several = true,
      })
    end)
    UI.row(function()
      local note = UI.input("note")
      UI.button({ "Order ", cups }, { "order", cups, drink, extras, note }, { tone = "accent" })
      UI.moves("knock", "stumble")
    end)
    UI.panel("Orders", function()
      for _, order in ipairs(State.public.orders) do
        UI.text(order)
      end
      UI.progress(#State.public.orders, 4, { label = "Tray" })
      UI.row(function()
        UI.image("card/qh", { width = 40 })
        UI.timer("closing", { label = "Closing in" })
      end)
    end)
  end)
end
