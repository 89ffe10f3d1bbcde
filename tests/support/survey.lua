-- Added to a copy of a story, so that a test can stand in each room with the world held still.

extend "story" { saved = { "surveying" } }

verb "survey_rooms" {
  "surveyrooms",
  ticks = false,
  run = function(act)
    story.surveying = true
    act.actor.sees_in_dark = true
    for _, item in ipairs(every "thing") do
      item.exempt = nil
    end
    return tostring(#every "room")
  end,
}

verb "survey_room" {
  "surveyroom [number]",
  ticks = false,
  run = function(act)
    local room = every("room")[act.number]
    story.time_rate = 1 -- or the story would remark on putting it back
    act.actor:move(room)
    story.time_rate = 0
    return room.id
  end,
}

-- Examining a thing must not alter the room that is being surveyed.
extend "story" {
  before = {
    examine = function(_, act)
      if story.surveying then
        return act.noun.description and "DESCRIBED" or "UNDESCRIBED"
      end
    end,
  },
}

on("not_understood", function(_, _, why)
  return story.surveying and "FAILED " .. tostring(why) or nil
end)

voice { examine_here = "DESCRIBED", examine_next_door = "DESCRIBED" }
