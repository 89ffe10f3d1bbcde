-- Miss Anstruther, who has accepted the Captain and cannot think why he has not called.
-- She points to the bottle, and is incapable of saying what was in it.

local function is_estranged()
  return not the.rudge.won
end

thing "anstruther" {
  is = "oddment",
  location = "odd_crescent",
  name = "Miss Anstruther",
  words = "lavinia lady woman bonnet",
  pronoun = "she",
  presence = "[Miss Anstruther](talk to Anstruther) is here, being perfectly composed.",
  description = "Seven-and-twenty, with fine eyes and a handkerchief that has been wrung into a "
    .. "sort of rope.",
  to_dog = "“I am not insensible of your ears,” says Miss Anstruther.",
  idle = {
    "Miss Anstruther reads the same page of a novel for a while.",
    "Miss Anstruther happens to face the harbour.",
  },
  schedule = {
    period = 60,
    { at = 0, go = "odd_crescent" },
    {
      at = 48,
      go = "oddments_quay",
      text = "“I believe I shall take the air,” says Miss Anstruther. “Some of the salt kind.”",
    },
  },

  dialogue = {
    start = {
      function()
        if story.epilogue then
          return "“Reader,” says Mrs Rudge, “I did not decline to.”"
        end
        return is_estranged()
            and [[“We have not been introduced,” says Miss Anstruther, “so I may tell you that
              I am wretched.”]]
          or "“I am very far from unhappy,” says Miss Anstruther. She has tar on her chin."
      end,
      {
        "What is the matter?",
        "“A certain naval person did me the honour of a question. I replied by bottle, as one "
          .. "does with sailors. Sir Aldous was so good as to carry it to the quay.” She "
          .. "wrings the handkerchief. “The person has not called. I can only suppose that I "
          .. "was too forward.”",
        when = is_estranged,
      },
      {
        "Was it yes or no?",
        "“It was by no means the reverse of what he could not have failed to hope.” She colours. "
          .. "“There. Now you will think me coarse.”",
        when = is_estranged,
      },
      {
        "How did you two meet?",
        "“We were cut on the same afternoon, and he broke my fall.”",
        once = true,
      },
      { "Good day.", "“It is not without its merits.”", to = "end" },
    },
  },

  topics = {
    ["captain/rudge/sailor"] = "“I have scarcely noticed him. He has a small scar under the left "
      .. "ear, and had kippers on Friday.”",
    ["letter/bottle/answer/reply"] = "“It ought to have reached the ship by now. It is only "
      .. "eleven feet from the quay.”",
    ["aldous/knight"] = "“So obliging. He even asked if I had any string.”",
    ["herself/anstruther/lavinia"] = "“I play a little, draw a little, and can be misunderstood "
      .. "in French.”",
    ["neville/narrator"] = "“He had a very good notion of how it feels to want to say a thing. I "
      .. "have often wondered to whom.”\n\nMoving on.",
    ["moot/vote/ending"] = "“In my part of town an ending is generally thought to be the point.”",
    ["dark lord/malcolm/paper"] = "“A single man, in possession of a tower. Mama has had him "
      .. "looked into.”",
    ["clement/sword"] = "“I understand that he is in land.”",
  },
  no_topic = "“I could not undertake to say that I have no opinion.”",
  gifts = {
    love_letter = {
      "“He has not *had* it?” She sways. “Then pray do not fail to take it to him.”",
      refuse = true,
    },
    sweet_pea = {
      "“In the language of flowers, that is *goodbye, and thank you for a lovely time*. You had "
        .. "better keep it.”",
      refuse = true,
    },
  },
  shown = { love_letter = "“He has not *had* it? Oh, do not neglect to run!”" },
  no_gift = "“People would talk.”",
}
