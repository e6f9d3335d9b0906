# yaml-language-server: $schema=./annalise.schema.json
rules: annalise
title: Dracula Reloaded
summary: Four of Bram Stoker's people spend the summer of 1897 beside a sanatorium.
credit: By Kat Jones, from the Annalise rulebook, and retold for Nightpost.
content-note: >-
  Mental illness and forced treatment, confinement, self-harm, sexism, blood, and sexual themes, some involving
  pain.
background: >-
  You know these names from Bram Stoker, but nothing need go as he wrote it. It is the summer of 1897. Dr. Seward
  has made a sanatorium of his family's estate, and has staked his new methods on curing one patient, Renfield. His
  ward Lucy has come to stay, and has brought her friend Mina, who is free until the school term starts.

cast:
  - name: Lucy Westenra
    description: >-
      A well-born orphan, just out of school and expected to marry well. She is witty and dazzling, and tires of her
      admirers quickly. Only to Mina is she constant.
    vulnerability:
      text: What a lady may and may not do is smothering me
      coins: 3
      traits:
        - { name: Rebellious Streak, coins: 3 }
        - { name: Attractive Presence, coins: 4 }
    secret:
      coins: 4
    reserves: 2
    claims:
      - Open windows
      - abandoned chapel
    key-scenes:
      - Her guardian has forbidden the ruined chapel at the north end of the grounds, so that is where she goes.
      - She starts out of a bad dream. Beyond the glass, a pair of red eyes is watching.

  - name: Mina Murray
    description: >-
      A schoolteacher whose father's death left the family short of money. She is as steady and thrifty as Lucy is
      lavish, and never refuses anyone her help.
    vulnerability:
      text: I have always had to live on other people's money
      coins: 3
      traits:
        - name: Waste Not, Want Not
          coins: 4
        - { name: Always Accommodating, coins: 3 }
    secret:
      coins: 3
    reserves: 2
    claims:
      - Virginal white
      - cloud in front of the sun
    key-scenes:
      - The next estate has stood empty for years. Now she sees that someone is there.
      - Her father's creditors want paying, and she must ask somebody for a loan.

  - name: Dr. Edward Seward
    description: >-
      A younger son and a psychiatrist, to whom sickness left the estate, its duties and a ward. He believes that
      madness can be abolished. He seems haughty, and is hardest on himself.
    vulnerability:
      text: Nothing that I do ever feels like enough
      coins: 3
      traits:
        - { name: Perfectionist, coins: 3 }
        - { name: Air of Superiority, coins: 4 }
    secret:
      coins: 4
    reserves: 2
    claims:
      - Van Helsing (the black bat)
      - prison bars
    key-scenes:
      - Midnight, a storm, and a patient's room is empty.
      - A patient is driven by dreadful visions to try to do themselves an injury.

  - name: R. M. Renfield
    description: >-
      Once rich and successful, until his family had him shut away. He is neat, courteous and a practised deceiver,
      and will be the model patient for as long as that might open the door.
    vulnerability:
      text: I stay locked up until I can show them that I am cured
      coins: 3
      traits:
        - { name: Good Liar, coins: 4 }
        - { name: Genteel Air, coins: 3 }
    secret:
      coins: 4
    reserves: 2
    claims:
      - Microscope
      - mirror
    key-scenes:
      - He tries to buy an hour of freedom from an orderly.
      - It is time for another of the doctor's treatments.

secrets:
  - text: Beasts and birds do my bidding
    traits:
      - { name: At home with animals, coins: 3 }
      - { name: Frustrated by formality, coins: 3 }
  - text: I know every page of the Kama Sutra by heart
    traits:
      - { name: Delicate sensibilities, coins: 3 }
      - { name: Sensitive touch, coins: 3 }
  - text: Nothing is so delicious to me as blood
    traits:
      - { name: Handy with a knife, coins: 3 }
      - { name: Strong jaws, coins: 3 }
  - text: I am convinced that women ought to be the equals of men
    traits:
      - { name: Harmlessly eccentric, coins: 3 }
      - { name: Comfortable with authority, coins: 3, for: [Lucy Westenra, Mina Murray] }
      - { name: Uncomfortable with authority, coins: 3, for: [Dr. Edward Seward, R. M. Renfield] }
  - text: Voices speak to me that nobody else can hear
    traits:
      - { name: Deep thinker, coins: 3 }
      - { name: Easily distracted, coins: 3 }
  - text: Being hurt gives me pleasure
    traits:
      - { name: I bow to strong authority, coins: 3 }
      - { name: Clumsy, coins: 3 }
