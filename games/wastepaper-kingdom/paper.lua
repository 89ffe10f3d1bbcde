-- The litter. Every page is an ending that Neville threw away, and he talks over each one.

local INTERRUPTIONS = {
  "That's nothing. That's set dressing.",
  "You don't have to read them. They're just there to be picked up.",
  "It's in an ancient tongue, actually. You can't make it out. I should have said.",
  "Would you like a biscuit?",
}

extend "story" { saved = { pages_read = 0 } }

---Declares a crumpled page. Its `scrap` is what can be read on it.
page = component "page" {
  is = "thing",
  words = "page paper ball litter rubbish scrap sheet writing handwriting",
  saved = { "was_read" },
  description = "A sheet of lined paper with two holes punched in it, screwed up tight. There is "
    .. "[writing](read page) inside.",
  smell = "Biro, and a little bit of custard cream.",
  instead = {
    ["read open fold"] = function(self)
      say("You smooth it out. Under a lot of crossing-out it says: *" .. self.scrap .. "*")
      if not self.was_read then
        self.was_read = true
        story.pages_read = story.pages_read + 1
        say("{pause}" .. INTERRUPTIONS[math.min(story.pages_read, #INTERRUPTIONS)])
      end
    end,
    eat = "I've tried that. {pause} I mean, you wouldn't like it.",
    ["cut burn"] = "That would only make more pieces.",
  },
}

verb "read" { "uncrumple/unfold/smooth/flatten [noun]", "smooth out [noun]" }

happening "paperfall" {
  where = "kingdom",
  chance = 4,
  cooldown = 25,
  when = function()
    return the.litter.state and not the.tower_top:visited()
  end,
  "Far overhead there is a sigh, and a scrunch. A ball of paper comes down somewhere out of sight.",
  "A ball of paper bounces off your head and rolls away. That's the Dark Lord for you.",
  "Sorry, one second. {pause} No. No, that's no good either. {pause} Where were we? Some paper "
    .. "falls, in the distance.",
}
