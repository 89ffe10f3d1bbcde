-- The four endings. After any of them the kingdom stays open, and `story.epilogue` says which.

---@class Ending
---@field play fun() Tells it, and ends the story.
---@field afterwards string What Neville says from then on.

---@type table<string, Ending>
local endings = {}

---@param id string
---@param ending {title: string, text: string, afterwards: string}
local function ending_called(id, ending)
  endings[id] = {
    afterwards = ending.afterwards,
    play = function()
      story.epilogue = id
      the.last_word:complete()
      announce(ending.text)
      finish("won", ending.title)
    end,
  }
end

ending_called("the_end", {
  title = "The End",
  text = [[
    He picks up the biro. You stand back. It takes him about a minute, and he doesn't cross
    anything out.

    {type}*And the paper stopped falling, and the barley came up. Mrs Tibbid had a day off. The
    Dark Lord took in lodgers, from the Margins, of whom there turned out to be room for all. The
    sword was beaten back into a ploughshare, very gently, by a friend. And the hero went home,
    because it was late and they had work in the morning, and that was all right.*{/type}

    {more}“It's a bit short,” says Neville.

    He looks at it for some time. Then he gets out his phone, and types with one finger, and puts
    it face down on the table, and straightens it.

    The fridge hums. {pause 1500}

    The phone buzzes so hard that you fall over. He turns it up. “It's Other Alan,” he says. “He
    says, *did the goose live*.” It buzzes again. It buzzes again. “Priya's put a lot of
    exclamation marks. She says they can do it over the video. {pause}Jo says is Thursday any good.”

    He has gone pink. He opens the rings of the binder, takes out eleven years, and squares them
    neatly on the dresser. Then he puts in one clean sheet.

    “You'll come, won't you?” he says. “I'll need to buy a mug.”
  ]],
  afterwards = "“Have a wander, if you like,” says Neville. “They're all still in there. I'm just "
    .. "drawing a coastline.”",
})

ending_called("continued", {
  title = "To Be Continued",
  text = [[
    “Would you?” says Neville. “Would you really?”

    You say that you would. You very nearly mean it, and it makes him so happy that it seems a
    shame to look at the difference.

    He writes three words on the last page, and rules a line under them, and takes a fresh pad
    from the drawer. There is a continent to the west, it turns out. There may be a second, darker
    lord. In the Margins they hear the news and go back indoors; in the wood, Bryony looks up at
    the first flake of the new fall, and goes to oil the spike.

    {more}He sees you to the door. He has wrapped four custard creams in a bit of kitchen roll.

    “Thursday, then,” he says.

    “Thursday,” you say. {pause 1200}And you do come, that week. The week after, you have a thing.

    He puts out five mugs now.
  ]],
  afterwards = "“Oh, you came back!” says Neville. “I said you would. I said to the fridge.”",
})

ending_called("notes", {
  title = "The End (Revised)",
  text = [[
    You give him your notes. The marsh goes on too long. There is only one villager. The Dark Lord
    is obviously him, and so is the knight, and so, frankly, is the goose. And a story that can't
    end is just a man talking in a kitchen.

    He takes it all down. He asks you to repeat the last one, and you do.

    “No, that's fair,” he says. “That's all fair.” {pause}He pulls the last page towards him and
    writes, *The hero won*, and the date.

    {more}The paper stops falling that instant. All over the kingdom people come out and stand in
    the quiet, with the feeling of having been put down somewhere.

    He gives up games after that, and joins a choir. He is said to be quite good. Two years later
    a padded envelope comes, with a short, tight, well-made novel in it about a man who works in
    pensions. You are thanked at the back, for your honesty.

    It has no jokes in it. You find that you keep looking for the goose.
  ]],
  afterwards = "“I'm just boxing it up,” says Neville. “Have a last look round. It had some nice "
    .. "bits, didn't it? You can say.”",
})

ending_called("red_pen", {
  title = "The End, by Order",
  text = [[
    He rolls it across to you, because he has never been able to say no to a player.

    It is wonderfully easy. You take it under one arm and run, and the line goes through the
    marsh, and the appendices, and one of the twins. You cut the subplots. You cut the weather.
    With each stroke you are a little taller, and by the time you reach the Margins you can do it
    sitting down, in his chair.

    {more}What is left is a hero, a corridor and a door. It takes four minutes to play, and there
    is nothing wrong with it.

    Something coughs. On the last page stands a figure an inch and a quarter high, in a green
    jumper, with a little oval base.

    “Um,” he says. “I look around. {pause}Is there anything here?”

    You put up the screen. There is a ball of paper in your hand; you don't remember making it.

    {type}“You are in a wood,” you say.{/type}
  ]],
  afterwards = "“I kept a photocopy,” Neville admits. “It's all still down there. Don't be cross.”",
})

return endings
