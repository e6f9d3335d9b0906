# What `nightpost demo --rules al-amarja` plays. It is fiction written for this project, and so are its players.
game: we-regret-the-error
title: We Regret the Error
rules: al-amarja
luck: we-regret-the-error-120118
begins: 2026-12-01T08:15:00Z
players: [Dev, Eve, Fay]
days:
  - Eve: |
      character: Ferdinand Oke
      central: Retired actuary
      trouble: Hates to contradict anything in print
      worldview: There is a proper channel for everything
      open: Easily mistaken for staff
      secret: I came here in 1994 to assassinate someone and lost the piece of paper
    Fay: |
      character: Bibi Stavrou
      central: Drives the night taxi
      trouble: Every one of her theories has turned out to be true
      worldview: Nothing is a coincidence, least of all coincidences
      open: Keeps whatever is left on the back seat
      secret: I write the horoscopes
  - Dev: |
      It is on page two, under the tide tables, where it always is.

      > **CORRECTION.** In yesterday's report of the Bowls Club dinner we described Mr Ferdinand Oke as "lively". Mr Oke is dead. We regret the error.

      Ferdinand reads it over breakfast, in the back of Bibi's taxi, where he has taken his breakfast for six years. He feels for his pulse. Then he tries the other wrist. Outside, a man from the council is already unscrewing his doorbell.

      session: Late Edition
      scene: Local man dead, disputes it

      consequence: Misprinted
      on: Ferdinand
      level: major
      wound: yes

      compel: Ferdinand
      trait: contradict
      how: The undertaker is here with a van, and he has brought the cutting
  - Eve: |
      "There's been some mistake," Ferdinand says, and then, because the man has it in black and white and has come all this way, "but I can see it isn't yours."

      He is measured on the pavement. He chooses the oak. He agrees to Thursday at eleven, and asks whether he should bring anything.

      accept
    Fay: |
      Bibi has been saying for years that the Corrections column is never wrong, and people have always taken it as a compliment to the paper. She opens the boot, where she keeps the back numbers.

      investigate: I read eleven years of Corrections in one sitting, with the meter running
      trait: coincidences

      dig
      pay: worldview
  - Dev: |
      *We said that the island has two mountains. It has one.* You remember the other one. You were married on it.

      *We said that the Minister has a daughter. He has a boat.*

      *In some editions, Wednesday appeared twice.*

      None of them corrects anything that was wrong at the time. And here is what your token buys. They are all set by one hand, between three and four in the morning, in the basement. A whole new Correction needs his initials. But yesterday's type is left standing overnight, and a person who got at it might change one letter before the presses noticed.

      npc: The Night Sub
      trait: Has the last word
      hidden-trait: Cannot let a mistake stand
      hidden-trait: Was himself a misprint for Night Bus
      endures: 2
  - Fay: |
      "Get in," says Bibi. "And wind the window down. No offence."
  - Dev: |
      Ten past three. The offices of *Al Amarja Today* have one door, and behind it, at a desk, in a lanyard, sits a baboon. He has a visitors' book. From somewhere under the floor comes the sound of a very sharp pencil.

      scene: No break-in at this newspaper
      trait: Everything is back to front in the composing room
  - Fay: |
      Bibi goes in with a flat box held high. "Pizza for the basement."

      attempt: Do I get us past the baboon?
      choose: 1
    Eve: |
      Ferdinand has given some thought to which letter. *Head* and *lead* both have drawbacks. He does not want to be *read*.

      attempt: Do I find my line of type, and change it to "dear"?
      heal: misprinted
      choose: 3
      pay: pool 1, open 1, central 1
      why: I pick up a mug and look tired, and two people ask me about their holiday pay
  - Dev: |
      allow: Bibi

      allow: Ferdinand
      hinder: back to front
  - Dev: |
      The baboon opens the box, finds a road atlas, and signs Bibi in under *Enemies*. But while he is blotting it a hatch opens in the wall, marked OBITUARIES: DELIVERIES, and a voice says, "Oke? You're early," and Ferdinand is put down the chute.

      He finds the line. He prises out the last *d*. But the type is all in mirror writing, and so is the tray, and there are footsteps; he takes what feels like an *r*, thumbs it home, and runs. It is only in the taxi that he misses his hat, with his name and address in the band.

      The first copies hit the street at five. His heart starts like a fridge.

      consequence: Signed in
      on: Bibi
      level: minor
  - Eve: |
      "Well," says Ferdinand, pink with circulation, "I think that went off very nicely. Isn't it quiet? Even the engine. Bibi, why are you opening and shutting your mouth?"
  - Dev: |
      > **CORRECTION.** Mr Oke is deaf. We regret the error.

      The funeral goes ahead, as the sandwiches have been ordered. Ferdinand is told afterwards, in writing, that people said some lovely things. Among the wreaths is his hat. Somebody has been through the label in blue pencil and taken out a comma.

      When you come out, there is a proof under the taxi's wiper. It is tomorrow's page two.

      session: Stop Press
      scene: Funeral "a great success", says deceased

      challenge: Bibi
      question: Do you get off the island before it goes to press?
  - Fay: |
      She has had a bag packed since the mountain. She does the airport road in nine minutes, with Ferdinand in the back remarking on how smoothly she takes the corners.

      choose: 1
  - Dev: |
      The airport has been cut for reasons of space. On the barrier hangs a second proof, timed nine minutes after the first.

      > **CORRECTION.** We have from time to time referred to a Ms Bibi Stavrou. There is no such person. We regret the error.

      It runs at five. Already the seat-belt light has gone off.

      consequence: Somewhat alleged
      on: Bibi
      level: moderate

      compel: Bibi
      trait: secret
      how: Your copy is due at four, and you have never missed a day. You will have to walk in and hand it to him.
  - Fay: |
      Bibi looks at the clock on the dashboard for some time. Then she turns the taxi round.

      *Where are we going?* Ferdinand writes on his pad, though he is perfectly able to speak.

      *Work*, writes Bibi.

      accept
  - Dev: |
      The baboon does not look up; there is no such person, and the other one is staff.

      The Night Sub sits at the bottom of the building under a green lamp. He is long and red, and lit from inside, and gives the impression that you have just missed him. He has a pencil behind each ear and is sharpening a third.

      "It's nothing personal," he says. "The island is much too long. I am only trying to get it to fit."

      scene: Stars foretell trouble for senior journalist
  - Fay: |
      Bibi takes an envelope out of her coat and drops it in his tray, as she has every night for eleven years, though usually by way of the chute.

      "I'm Madame Zenith," she says. "I write the horoscopes. I just put down what people say in the cab. And that's tomorrow's, and it's gone up to the stone already, so I wouldn't bother reading it."

      It says: *VIRGO. A senior journalist will have a long and happy career, and will definately not be retiring tonight.*

      reveal

      attempt: Does he correct it?
      against: Night Sub
      choose: 2
      pay: pool 2
  - Dev: |
      He holds out for nearly a minute. A pencil snaps behind his ear.

      expose: mistake

      allow: Bibi
      hinder: last word
      aid: mistake
  - Dev: |
      "It's an *i*," he whispers. "It's from *finite*," and he has pulled the pad towards him and written CORRECTION before he can stop. But a Correction cannot say that something was merely spelled wrong. It has to say that it was not so. Those are the rules; he drafted them.

      He initials it. He looks at what he has initialled. A small cake appears, and a card that everybody has signed.

      To make room, he has had to drop the item about Ms Stavrou. And he leaves the pencil on the desk, where anybody might take it for something left on a seat.

      consequence: Finite
      on: Night Sub

      consequence: Retired
      on: Night Sub
  - Eve: |
      Ferdinand has followed none of this, but he has found the tray of *r*s, and this time he has brought his shaving mirror.

      attempt: Do I get the right letter in before the presses roll?
      heal: misprinted
      choose: 2
      pay: worldview
      why: I have filled in a requisition for it
  - Dev: |
      allow
  - Eve: |
      He gets his fingers out with a quarter of a second to spare, and hears it: the whole enormous din of the morning edition.

      On the way home a woman he has never seen before straightens his scarf. The undertaker sends a pie. It will wear off, he expects, and in the meantime he is charged double for everything, but he has read the line several times and does not feel that he can contradict it.
    Fay: |
      Bibi puts the pencil in the glove compartment with the teeth and the small gold idol. She is never going to use it. Nobody should have that sort of power.

      She drives Ferdinand home by the scenic route, between the two mountains.
  - Dev: |
      > **CORRECTION.** Mr Oke is dear.
      >
      > **CORRECTION.** The events described on these pages did not take place, and you have not been reading about them.
      >
      > **CORRECTION.** Nor are there any such persons as Dev, Eve and Fay. This example game is fiction written for Nightpost, and so are its players. We regret the error.

      finish
