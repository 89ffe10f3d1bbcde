-- Things that people do on their own, and that change nothing until a story's rule says so.
local common = require "toybox.story.common"

phrases {
  jump_alone = "{Actor} jump{s} on the spot. Gravity is still working.",
  jump = "You measure the leap by eye, and think better of it.",
  swim = "This is no place for a swim.",
  fly = "{Actor} flap{s} hopefully. Not today.",
  dodge = "{Actor} duck{s}, just in case.",
  hide = "{Actor} {try|tries} to look like part of the scenery.",
  sleep = "You are far too interested in what happens next.",
  think = "You have a good think. If it doesn't help, a [hint](hint) might.",
  remember = "It is on the tip of your tongue. Your [journal](journal) may know.",
  sing = "{Actor} sing{s} a few bars. Nobody asks for more.",
  pray = "{Actor} offer{s} up a few words. They may take a while to arrive.",
  dance = "{Actor} dance{s} a few steps, as if nobody were watching.",
  laugh = "{Actor} laugh{s}. It helps.",
  cry = "{Actor} shed{s} a tear, and feel{s} a little better for it.",
  shout = "{Actor} shout{s}. The quiet afterwards seems quieter.",
  call = "{Actor} call{s} out. No answer comes.",
  call_animate = "{Noun} {is} right here. You could just talk.",
  swear = "Quite understandable.",
  sorry = "Think nothing of it.",
  thank = "You are very welcome.",
  thank_animate = "{Actor} thank{s} {noun}.",
  thank_self = "Somebody has to.",
  yes = "That's the spirit.",
  no = "Suit yourself.",
  xyzzy = "Somewhere far away, in quite another cave, somebody looks up.",
  cast = "You know no spell that would help.",
  write = "You have nothing to add just now.",
  type = "There is nothing here that takes dictation.",
  make = "You will have to make do with what there is.",
  turn_about = "Round here, people go by the compass. [EXITS](exits) lists the ways out.",
}

local gesture = common.stock_verb

gesture "jump" { "jump/hop/skip/leap", "jump/hop/leap over/across [noun]", "jump up/down" }
gesture "swim" {
  "swim/dive/wade/bathe",
  "swim/dive/wade/bathe in/into/across [noun]",
  check = common.try_the_obvious,
}
gesture "fly" { "fly/flap" }
gesture "dodge" { "dodge/duck/parry/block", "dodge/parry/block [noun]" }
gesture "hide" { "hide/sneak", "hide in/behind/under [noun]" }
gesture "sleep" { "sleep/nap/rest/dream/doze/relax", "go to sleep" }
gesture "think" {
  "think/ponder/concentrate/meditate",
  "think/ponder/concentrate about/of/on [topic]",
}
gesture "remember" { "remember/recall", "remember/recall/memorize/memorise/learn [topic]" }
gesture "sing" {
  "sing/hum/whistle/chant",
  "sing/hum/whistle/chant [topic]",
  "sing to [noun animate]",
}
gesture "pray" { "pray/worship", "pray to/at [noun]" }
gesture "dance" { "dance", "dance with [noun animate]" }
gesture "laugh" { "laugh/giggle/smile/grin", "laugh/smile at [noun]" }
gesture "cry" { "cry/weep/sob/sigh" }
gesture "shout" { "shout/scream/yell/roar/howl", "shout/scream/yell at [noun animate!]" }
gesture "call" { "call", "call/phone/summon [topic]", "call/summon [noun animate!]" }
gesture "swear" { "swear/curse/damn/drat/bother/wtf/shit/fuck" }
gesture "sorry" { "sorry/apologise/apologize", "apologise/apologize to [noun animate]" }
gesture "thank" { "thanks", "thank you", "thank [noun animate]" }
gesture "yes" { "yes/y/yeah/ok/okay/nod" }
gesture "no" { "no/nope" }
gesture "xyzzy" { "xyzzy/plugh/plover/abracadabra" }
gesture "cast" { "cast/spell/spells", "cast/spell [topic]", "cast [topic] on/at [noun]" }
gesture "write" {
  "write/draw",
  "write/draw/note/record/sign [topic]",
  "write/draw on/in [noun]",
  "write/draw [topic] on/in [noun]",
}
gesture "type" { "type/dial [topic]", "type/dial [topic] on/in/into [noun]" }
gesture "make" { "make/build/craft/create [topic]" }
gesture "turn_about" {
  "left/right/forward/fore/aft/port/starboard",
  "go/turn left/right/forward/around/round",
  ticks = false,
}
