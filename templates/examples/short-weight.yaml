# What `nightpost demo` plays. It is fiction written for this project, and so are its players.
game: short-weight
title: Short Weight
rules: annalise
luck: short-weight-1737137
begins: 2026-11-02T19:30:00Z
players: [Ann, Ben, Cleo]
days:
  # Discovering Characters
  - Ann: |
      Every Michaelmas the parish of Sallow Lode is weighed. It began with a bequest of coals, to be shared out by the stone, and it has outlasted the coals by sixty years.

      Keziah Thrupp did all four hundred and twelve of them in a day. Then she locked the weigh-house, took the beam apart, boiled the pins, and sent round to say that she would be doing them again. It came out the same. Nobody was thinner; the butcher still had to turn sideways at the door. But they were down a stone apiece, taking one with another, and they had never looked so well. Widow Cawthorne, who had not been heard to speak since the flood, asked if she might have another go.

      Keziah ruled a new column, and headed it *Unaccounted*, in red ink.

      character: Keziah Thrupp
      vulnerability: I have never let anyone off an ounce, and nobody calls

      secret: I cannot read, and have been guessing for thirty years
      secret: I am married already, in Lincoln
    Ben: |
      When they sent for Dorcas Peckover to lay out old Mr Gotobed, she found the bed empty and the family looking at their boots. He was on the ceiling. He had gone up a little after four, his daughter said, quite gently, with the sheet on.

      Dorcas got him down with a clothes line and washed him where he bobbed. He had been a bitter man for eighty years and she could not find a trace of it. "The carrier called," said the daughter. "They had a nice talk."

      She walked home along the drove with one hand in her apron. She keeps a seven-pound weight there, brass, with a ring on top. She has brought two hundred children into this parish and one of them was hers, for an afternoon. It is two ounces under, but it was the nearest they had.

      character: Dorcas Peckover
      vulnerability: I am so tired of carrying her, and I will not be helped
      relationship: I stole the weight from her shop, and she has never mentioned it
      with: Keziah

      secret: When it was over I was glad, for about a minute
      secret: I was the one who wrote and asked him to come
    Cleo: |
      There is a notch on the side of the ferry called the bullock mark. It takes four bullocks to put it under. Amos Lill had seen that done twice in his life, until the evening that Mr Tare, the new carrier, stepped aboard by himself: a small, obliging man with a porter's knot on his shoulders and nothing on it.

      Amos hauled. The chain came up out of the river as straight as a poker, wringing itself dry.

      "That looks heavy," said Mr Tare. He was not looking at the chain. "Let me take that."

      "It's a penny," said Amos.

      Afterwards he went into his hut and made soup, and ladled out his own bowl and then the second bowl, as he has every night for nineteen years. He ate with his back to the window.

      character: Amos Lill
      vulnerability: I take everybody across and have never got off on the other side
      relationship: She laid out my brother, and saw the state of his fingernails
      with: Dorcas

      secret: There is nobody in my mother's grave
      secret: I heard my brother calling from the water and I finished my supper
  - Ann: |
      claim: The seven-pound weight
      claim: The bullock mark
      coins: vulnerability 8, secret 5
    Ben: |
      claim: Red ink
      claim: The second bowl
      coins: vulnerability 3, secret 10

      ooc: Three coins. I know. She is not going to last, and I want to see how she goes.
    Cleo: |
      claim: The clothes line
      coins: vulnerability 6, secret 7

      veil: anything that happens to a child on the page

  # Laying the Foundations
  - Ben: |
      By Advent people had taken to sewing shot into their hems. They did it cheerfully, as one puts up shutters. The curate preached with an arm through the pulpit rail.

      Mr Tare came to the weigh-house at dusk, about a licence for his cart. He stayed out in the yard, on the cobbles, which were going down under him one at a time like piano keys.

      "I won't come in, Miss Thrupp. You have a cellar."

      frame: Unaccounted
  - Ann: |
      "The cart must go on the weighbridge," said Keziah, "with the driver up. It's the regulation."

      It was not. It was what the regulation ought to have been, and she made a note to write to someone.

      seize: I get him on to the weighbridge, and read it
      trait: I give true weight
      from: vulnerability
      spend: 2
  - Ben: |
      consequence: He reads me too
  - Ann: |
      assign: A1 3, C1 2
      pass
    Cleo: |
      pass
    Ben: |
      He was up and down again so nimbly that the arm never settled. But she had the pen ready in her hand, and at the top of its swing the arm struck the nib, and left a fleck of red ink on the scale.

      use: red ink
      set: A1 4
  - Ann: |
      She took off the cart and she took off the horse. That left two tons, eleven and a half hundredweight. She did not need to turn back to Michaelmas, but she turned back, and there it stood at the foot of the new column, to the pound.

      So he had all of theirs. It took her a moment longer to see the other thing, which was that he had none of his own.

      close
    Ben: |
      "Thirty-one years," said Mr Tare, through the hatch, "of being right. And every evening you set the latch so that it would open if anybody pushed. It's about nine stone, Miss Thrupp. I don't know how you manage the stairs."

      Nobody had ever guessed her weight before. She found that she had come round the counter.

      "No hurry," he said. "I'm here until the thaw."

      end-scene
  - Cleo: |
      The frost came on St Thomas's Eve, with an east wind behind it. At first light Dorcas was fetched out to the Long Drove, where Widow Cawthorne had undressed for bed with the window open. She was forty feet up, in the top of a poplar, caught by her plait.

      "Don't trouble," she called down. "I had three boys, you know, and they all drowned. Isn't that a funny thing to happen?"

      Mr Tare was at the foot of the tree already, holding people's coats.

      frame: The poplar
  - Ben: |
      Dorcas was the only one there who could be trusted to come down again. She tucked up her skirt. At the first branch the apron swung and caught, and at the second it nearly had her off.

      seize: I bring Widow Cawthorne down
      trait: I can manage
      from: vulnerability
      spend: 3
  - Cleo: |
      consequence: You let him hold the weight, just while you climb
  - Ben: |
      assign: A1 2, C1 3
      pass
    Ann: |
      pass
    Cleo: |
      She was a yard short when the plait began to slide. But she still had Mr Gotobed's clothes line wound about her waist, and a peg on the end to throw it by.

      use: clothes line
      reroll: A1
  - Cleo: |
      pass
    Ben: |
      It went twice round the widow's ankle as though it had been taught. Dorcas brought her down hand over hand, and all the way down she said the boys' names to her, John, Eli, Little John, until about the height of the eaves the woman began to scream, and dropped the last six feet like a sack of wet sand. It was the best work Dorcas ever did.

      She had climbed so easily. She had thought, up there, what a pretty county it was.

      close
  - Cleo: |
      "Yours, I think," said Mr Tare. He had it in the crook of his arm, and he was supporting the head.

      She snatched it back. It was all there; she would have known. But he had held it for eleven minutes, and she had liked them.

      end-scene
    Ann: |
      The river froze from bank to bank and took the ferry with it. That night somebody stopped outside Amos's hut, and the soup tilted in both bowls.

      "I've nearly done this side," said Mr Tare through the door. "There's Wisbech next, and I hear wonderful things of London. But I don't care for the look of that ice, so I thought that I'd fill in the time with you. What was his name? You needn't say. Just push it under the door."

      frame: Supper for two
      push: You push it under the door
  - Cleo: |
      "You'll have to speak up," said Amos. "What d'you want it all for, anyhow?"

      achievement: I keep him talking until he tells me something true
      trait: Hard of hearing
      from: secret
      spend: 2
      hint: He can hear a penny change hands on the far bank
      assign: A1, C1
      pass
    Ann: |
      pass
    Ben: |
      He was on his knees by the door, with the first word in his mouth, when he saw that the second bowl had stopped steaming. Somebody had to scrape it out. If he gave the thing away he would not know who it was for, and it would sit there. He got up.

      use: second bowl
      set: C1 4
  - Cleo: |
      close
    Ann: |
      "Want it?" said Mr Tare. For the first time he sounded his weight. "Mr Lill, I have never been able to refuse a load. Not once, not if it was held out to me. Do you suppose I haven't tried? I deliver it, and they send me out for more. I did Nineveh. My *feet* hurt."

      When he had gone, Amos put on his coat and went to call on Keziah Thrupp. He pushed the door, and it opened.

      end-scene
      ready
  - Ben: |
      ready
    Cleo: |
      ready
  - Ann: |
      ready
    Ben: |
      ready
    Cleo: |
      ready

  # The Confrontation
  - Ben: |
      On the twelfth day of the frost Mr Tare came back to the hatch, and half the parish came drifting after him, holding on to the railings.

      "They tell me that you've bored the ice, Miss Thrupp. I wouldn't take it from anybody else. What will it bear?"

      She had bored it in nine places. In midstream, where the current runs under, it would bear three tons. He had been busy since Advent, and stood at a few pounds less.

      frame: The certificate
  - Ann: |
      A few pounds. He would never go out on a few pounds. She drew the form towards her, and dipped the pen, and wrote *This is to certify*, and her hand stopped dead like a horse at a bridge.

      seize: He believes that the ice will bear anything he cares to carry
      trait: true weight
  - Ben: |
      consequence: Nobody in Sallow Lode takes your word again
      vampire
  - Ann: |
      assign: A1 1, C1 2
    Ben: |
      pass
    Cleo: |
      pass
  - Ann: |
      He was watching her with great sympathy. He knew that she could not do it; it was the very thing that he had offered to take.

      She thought of the shop, nine years ago, and Dorcas Peckover standing by the counter with her milk coming through her dress. She thought of the gap in the row of brasses afterwards. Every year since, the Inspector had asked if her set was complete, and every year she had said that it was. Why, she had been doing it all along.

      *Twenty tons*, she wrote, and blotted it.

      flip: A thumb on the scale
      reroll: A1
      close
  - Ben: |
      He read it twice and put it in his hat. The butcher, who had held the auger for her and could count, opened his mouth, and looked at her, and shut it. But he would tell his wife.

      end-scene
    Ann: |
      ready
    Cleo: |
      They went down at moonrise. Amos stayed by the ferry. Dorcas walked out along the line of the chain to the middle of the river, where the ice was black and ticked like a stove, and she turned round.

      Mr Tare stood on the bank with his hat in his hand, reading the certificate again.

      frame: Seven pounds
  - Ben: |
      "I've been thinking it over," Dorcas called. It was what they had agreed that she should say. She was to get him out there and then keep her hands in her apron, and Amos would do the rest.

      seize: He comes out to the middle of the river
      trait: I can manage
  - Cleo: |
      consequence: The wind takes you out to sea
      vampire
  - Ben: |
      assign: A1 1, C1 3
      pass

      ooc: Ann, you could save her with one coin. Please don't.
    Cleo: |
      Amos had made the clothes line fast to the ferry's ring, and the other end to her apron strings, with a knot that he had not trusted to anything living before.

      use: clothes line
      set: C1 4
    Ann: |
      Mr Tare did not stir. He had been lied to by experts, and he could hear that she did not mean it.

      So Dorcas took the seven-pound weight out of her apron. It was warm, as it always was. She breathed on it and rubbed it with her cuff, and she held it out in both hands, and she meant it.

      He came across the ice at a run, sobbing, like a man going into a burning house.

      sacrifice: seven-pound weight
      use: seven-pound weight
      set: A1 5
  - Ben: |
      "Mind her head," said Dorcas.

      "I will," he said. "Oh, I will."

      And it was only a bit of brass. She could not think why she had been carting it about; it had quite spoiled the hang of her apron. Her clogs stayed where they were, side by side on the ice, and she saw them get smaller, and the line ran out and out and brought her up with a little tug, like being remembered.

      close
      ready
  - Cleo: |
      end-scene
    Ann: |
      The ice groaned from one bank to the other. It bent until the moon slid down into the dish of it. And it held.

      Keziah, on the bank, did the sum again, and got the same answer. They were two ounces short.

      Mr Tare looked at his feet, and then he took off his hat and looked at the certificate, more in sorrow than in anger. He began, very smoothly, to slide one boot towards the shore.

      frame: Two ounces
      push: You go under with him
      target: secret
      vampire
  - Cleo: |
      The strain had drawn the ferry chain up clear of the ice, and Amos went out along it on his hands and knees. He had always known just where the place was.

      achievement: The ice breaks
      trait: hard of hearing
  - Cleo: |
      assign: A1 1, C1 2
    Ben: |
      pass
    Ann: |
      Behind him the ferry, frozen in, was being dragged down with the whole sheet. The bullock mark went under. Water came sliding over the ice as thin as a knife, and still it held.

      use: bullock mark
      set: A1 3
  - Cleo: |
      "Don't," said Mr Tare. "Mr Lill, please. Not here. I'll call for it tomorrow."

      "His name was Seth," said Amos. "He'd had the last of the bacon, and we'd had words. I told the coroner I never heard a thing. I heard my brother calling from the water, and I knew what sort of calling it was, and I thought, let him get good and cold. And I finished my supper. I wiped the bowl round with my bread."

      He held it out. It was a good deal more than two ounces.

      Mr Tare's arms came up by themselves.

      There was hardly a splash. A round black hole, the size of a table, and a hat. Amos would have gone in after him, with the ice tipping as it was, but he found that he weighed next to nothing, and the wind of it blew him to the bank.

      reveal
      ready
  - Ann: |
      end-scene

  # The Aftermath
  - Ann: |
      It came back with the thaw, in the drinking water. Nobody got quite their own. The butcher grieves for a sailor; the curate cannot forgive somebody called Maud. They go round to one another's houses in the evenings, and compare, and try to find out whose it is.

      At Michaelmas the parish was correct to within seven pounds. Nobody believed it, since it was Keziah who said so, and they have their flour weighed over again at Wisbech. But they come in to tell her that. Some days she can hardly get the door shut.

      She keeps the hat under the counter. There is a letter in the lining, which she has not needed to read.

      ready
  - Ben: |
      Brass does not dissolve.

      Dorcas is kept at the weigh-house, on forty feet of line, and is wound in for meals and confinements. She is better at the work than ever, so light-handed, and nothing upsets her. On clear days she can see Ely. Everyone agrees that it is a mercy.

      Only sometimes, when she has washed a new one and is passing it across, she stops with her arms out and says, "Seven pounds two," before it has been near the scale, and looks round, smiling, to see who spoke.

      ready
  - Cleo: |
      Amos got his own back, all but a little. He had gone down to the hole with a cup.

      He lays one bowl now, and he has moved the chair. Most days, in midstream, the chain drags on something and he has to wait until it lets go. When the water is low and clear you can see him down there, in to the knees, still upright, with his elbow crooked. He has kept his word about the head.

      Amos has bought a grapnel, and a book on tides. He has not told Dorcas. He means to ask her first, when he has thought how to put it: whether, if a person had left something with the carrier, and was happy, she would want it fetched.

      *This example game is fiction written for Nightpost, and so are its players.*

      ready
