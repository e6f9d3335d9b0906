# yaml-language-server: $schema=./annalise.schema.json
rules: annalise
title: At the Crossroads of Sanctuary and Salvation
summary: A salesman comes to a Southern town in 1947. The Secrets are real confessions.
credit: By Jesse Burneko, from the Annalise rulebook, and retold for Nightpost.
content-note: >-
  Alcoholism, a parent's violence toward a child, bereavement, a child's illness and loss of faith. Two of the cast
  are minors. The Secrets are hardcore: each player writes down real wrongs, and another player may read them.
background: >-
  Sanctuary, in the American South, 1947. The pews are full on Sunday, the grits at Bascomb's Diner never change,
  and trouble stays indoors where the neighbours need not notice it. Then, in the worst heat of summer, a travelling
  salesman steps into town. Quentin Drake is beautifully dressed and has perfect manners. Whatever you lack, he can
  get it for you, and he does not insist on money.

cast:
  - name: Jenny Stevens
    description: >-
      Fifteen, solitary, and never home if she can help it. She reads adventure magazines where nobody can see, and
      has not yet dared to speak to Tommy Mather, the baseball captain.
    vulnerability:
      text: My father drinks, and then he hurts us
      coins: 3
      traits:
        - { name: Eager To Please, coins: 4 }
        - { name: Afraid of Men, coins: 3 }
    secret:
      coins: 4
    reserves: 2
    claims:
      - Alcohol
      - blushing
    key-scenes:
      - Tommy invites her to the school dance.
      - Her father comes home drunk and furious, and turns on her.

  - name: Ruby Goodwin
    description: >-
      The fourth-grade teacher, whose class is all the family she has. She is frank and proud of needing nobody. The
      children tell her everything about the town, and she repeats none of it.
    vulnerability:
      text: I am past thirty, and have no husband
      coins: 3
      traits:
        - { name: Motherly Instincts, coins: 4 }
        - { name: Outspoken, coins: 3 }
    secret:
      coins: 4
    reserves: 2
    claims:
      - Children
      - midnight walks in the empty streets
    key-scenes:
      - A desk in her classroom has been empty for days, and nobody will say why.
      - William has begun to flirt with her. William has a wife.

  - name: Colin Ellis
    description: >-
      Seventeen, rowdy, and the oldest of five. Since his father's heart gave out, the hardware store has been
      failing in his mother's hands. He longs to leave town, and cannot leave them.
    vulnerability:
      text: My family needs a grown man, and I am not one yet
      coins: 3
      traits:
        - { name: Reckless, coins: 4 }
        - { name: Day Dreamer, coins: 3 }
    secret:
      coins: 4
    reserves: 2
    claims:
      - Sibling rivalry
      - utility knife
    key-scenes:
      - He is minding the store when some drifters come in to rob it.
      - One of the younger children falls dangerously ill.

  - name: Reverend James Wingfield
    description: >-
      He fled a corrupt city for a quiet parish, where after some years he is still the stranger. He cares about his
      flock, and involves himself more than it likes.
    vulnerability:
      text: I do not believe in God any more
      coins: 3
      traits:
        - { name: Pragmatist, coins: 4 }
        - { name: Seen It All, coins: 3 }
    secret:
      coins: 4
    reserves: 2
    claims:
      - The Holy Bible
      - the shadows of doubt
    key-scenes:
      - One of his congregation comes to him to own up to a grave crime.
      - In mid-sermon, someone stands and calls him an outsider with no true calling.

hardcore: true
secret-trait: 3

people:
  - Quentin Drake, the salesman
  - Tommy Mather
  - Lorna Ellis, Colin's mother
  - William, a married man
  - the mayor

places:
  - Bascomb's Diner
  - the church
  - the elementary school
  - the hardware store
