format: 1
game: annalise-3
title: Test
rules: annalise
players:
- Ann
- Ben
- Cat
settings:
  {}
key: a+3quXRKNQ4bdKzkjCBRymggGoMfZXLIlYKe5rXt/ixbIJtnlirsdnRJiVTWEaUMATsamy89TBNSLPgw0WjMLZ180+sX5A71sE0ev5fU8OCR1oA3/vgXWtreOMQR8RBrzq5a4ksTjC9mKo7jfR+yYikxHohjnqB/dPUjsXCe6jxX2nJptkSeTNN5mRrXWExSNaiVkPV9CdQbkN4FUvuu2EQXl2M154V3qXhbMLB6F3UvHrd9tzPWCv/vsTeJG+jDmxD2ybgbCbxF2zwpRsUjMlcvQVG8uEkwY0b0bWctQ9NL6li5bduSoxE9KBFce2yEljt3EvgwATl3tzOlllLloCCSASs0qgLRSvkL4W0ifkvqv+De9NkfjuOZYhkA0MjXqh1q15BEWL+MAr71LSS6GxcjGlqIxdVWIop/QXdjWeI31bQaff4l7KnygRhwIJnvhY23SPVAHHh4LtcXSFqBclAlZtXp6E18lFGxPuNOk8Sh76J62JtNzF9eqsAivzvJOKKL0SlbQ98SukaF7zpnbB8+0Dmmvo7eY749b9gLWClqs5Wp91RJIfJQStlx1+7r8M89z6ka10zZ1l7Zhqyqk7eEiWKdDenlXslNYL4aAmQS59fBfjLRHCP4Z11ed1BJxZlf7A28Sf9CXkuorY5VtHc2EZHuXooq/K2ZGJgHBYrnvnTfYbc9Yno7YluvpYfaSBx9pBlFvuKUDrCn
entries:
- entry: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: GameBegun, commitment: 02c58ffa6fcb072e4d92f47e88c3fd17812fb8bfcee4c74feef66f4612101c6e}
  - {type: ContentNoted, text: "Alcoholism, a parent's violence toward a child, bereavement, a child's illness and loss of faith. Two of the cast are minors. The Secrets are hardcore: each player writes down real wrongs, and another player may read them."}
  - {type: ScenarioSet, scenario: {title: At the Crossroads of Sanctuary and Salvation, credit: "By Jesse Burneko, from the Annalise rulebook, and retold for Nightpost.", background: "Sanctuary, in the American South, 1947. The pews are full on Sunday, the grits at Bascomb's Diner never change, and trouble stays indoors where the neighbours need not notice it. Then, in the worst heat of summer, a travelling salesman steps into town. Quentin Drake is beautifully dressed and has perfect manners. Whatever you lack, he can get it for you, and he does not insist on money.", cast: [{name: Jenny Stevens, knownAs: [], description: "Fifteen, solitary, and never home if she can help it. She reads adventure magazines where nobody can see, and has not yet dared to speak to Tommy Mather, the baseball captain.", vulnerability: "My father drinks, and then he hurts us", coins: {vulnerability: 3, secret: 4, reserves: 2}, traits: [{name: Eager To Please, coins: 4, core: vulnerability}, {name: Afraid of Men, coins: 3, core: vulnerability}], claims: [Alcohol, blushing], keyScenes: [Tommy invites her to the school dance., "Her father comes home drunk and furious, and turns on her."]}, {name: Ruby Goodwin, knownAs: [], description: "The fourth-grade teacher, whose class is all the family she has. She is frank and proud of needing nobody. The children tell her everything about the town, and she repeats none of it.", vulnerability: "I am past thirty, and have no husband", coins: {vulnerability: 3, secret: 4, reserves: 2}, traits: [{name: Motherly Instincts, coins: 4, core: vulnerability}, {name: Outspoken, coins: 3, core: vulnerability}], claims: [Children, midnight walks in the empty streets], keyScenes: ["A desk in her classroom has been empty for days, and nobody will say why.", William has begun to flirt with her. William has a wife.]}, {name: Colin Ellis, knownAs: [], description: "Seventeen, rowdy, and the oldest of five. Since his father's heart gave out, the hardware store has been failing in his mother's hands. He longs to leave town, and cannot leave them.", vulnerability: "My family needs a grown man, and I am not one yet", coins: {vulnerability: 3, secret: 4, reserves: 2}, traits: [{name: Reckless, coins: 4, core: vulnerability}, {name: Day Dreamer, coins: 3, core: vulnerability}], claims: [Sibling rivalry, utility knife], keyScenes: [He is minding the store when some drifters come in to rob it., One of the younger children falls dangerously ill.]}, {name: Reverend James Wingfield, knownAs: [], description: "He fled a corrupt city for a quiet parish, where after some years he is still the stranger. He cares about his flock, and involves himself more than it likes.", vulnerability: I do not believe in God any more, coins: {vulnerability: 3, secret: 4, reserves: 2}, traits: [{name: Pragmatist, coins: 4, core: vulnerability}, {name: Seen It All, coins: 3, core: vulnerability}], claims: [The Holy Bible, the shadows of doubt], keyScenes: [One of his congregation comes to him to own up to a grave crime., "In mid-sermon, someone stands and calls him an outsider with no true calling."]}], people: ["Quentin Drake, the salesman", Tommy Mather, "Lorna Ellis, Colin's mother", "William, a married man", the mayor], places: [Bascomb's Diner, the church, the elementary school, the hardware store], secrets: written, hardcore: true, secretTrait: 3}, inHat: 0}
  - {type: OptionsChosen, shared: false, hardcore: true}
  sealed: BTJAdlrouE/NSXdD2W8A9Bft+N9A6zsVaD4XmVMsLYsDHE0xYb4UlqEW9wPkxjxm52cKcE0ukbjTXHq0DYSAdFNWETB8RAknzBlDkxJS6tUx61PsZSpyL3IPJqxAKP/TSamqc1qVrfB6KAv2cDM8t4xeM5Fks7L64FHSAOGjSuUAXtIprv83HibvRglUhydCr7PtJMv9I6XHu7ddOqdAtuClc1lD/khqM0lphDQ5C0iA3Jstu0mYrNSv9Mb6Z7A4YVZXC7pirXxXceNWPsquNjX17ds7JdOnTNVzWZAXaAv+kIhPc+Cee2VuxkiWWZyHXJylmWlslFHjv5fJpidelczpQJ082itWuxc3Yne7bg3Q5TzGPtzgGpEau7n1pouu5DdKARZIiKf4BJ2P6AyGKerNNstoO3e+8nU2otpV+UJTPEoC2VfKvfjFjSGtSpUHmQhWl2klBLzMX2V0a3qb9EjuFreavrUoCKfjfWqRaKhTOS+Qb0U5qgesX+q6iXuRm2wklf20wRdtMFAenrR6nn2QoeJFau2K/XbOttifUVjukISR4IOnGY1TEo4Ksihn6Uz0Zk3c7sA64J9nu+TKaGmZvq8BB6uPPBdYnISfr7EW8Jiwzcz3kjCnOHMcW7ytPGakRNxn5WRKvuAthjnCXbTwmSbBHgl2LVezKOOJvDeKbG78OYM7CRENNrqogIwv8jaOzUwK1/htt28l
- entry: 1
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Joined, seat: 1}
  - {type: SecretOffered, seat: 1}
  - {type: SecretOffered, seat: 1}
  sealed: DaWDuefvrbsf8wvXQrZ/b6s8cGk5dybVtAEtImE/MLrBn1Zt15jA7ZSCr79dC5ZjOf8j4n39vZVpvbVT9vY0UtFSXXc5zbAHbdBNXSsyivW4HFhMaOFmmINzMim54wYTSZafktcoiE4NXh11dIG46h3ZBylK7JTAsCx2/SOYARcsXSOQG4Naax6iLmz/jdME8KSEegjNkQwbqR6Q+Th3psl3V+ZTub6mWndUAXG5d2FjGMGvKOUTvzOZBsSLY9iZAM4/4DaFom7+0QQhPhrHMoXHZZSlwiR1tOj4Cjz/x/ON+PdfRVIpTS+p3P8sIK7E2Q/98Ilb9QawjyXhrXxM84d9dsl8uRLD+cCaDgq8bsxzUtyf0h9g0D3lmnAsURu6n2pLhTgf5klgf9svCzidqr9hJuzNC+JHaWMI4HYSHN17y89Utkzinc9gNfZkOTib8+Yj5eHPf+uVdAQ+xYpEqs5rw3ml062xu1XXZ3Dgi0e5Jc8JFKDeTGxCbeKR2DiiESXbX3J3cqXIkyYQjhFb2/lwJZiNffMZeEnjnPyhgng+3BZQ5/RI+io7+ew6noBIcGkABnZZUZAwd7Z+8Tf+Q83yqSeuKtwtCWitRy1po7J3ar7sb6KhEIt+Tapp37LoFNY2M1QDZ5ZWEGo3wfMUZOt6Zuif2zHRhX71+Yez0Z3C5shXji6IXsURB+JvnFmiXL5V4fyd3E/1DlrM
- entry: 2
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Joined, seat: 0}
  - {type: SecretOffered, seat: 0}
  - {type: SecretOffered, seat: 0}
  sealed: W2vzaooEiE5z3qyqMyQAFwkNOefE7/Vb8kN4uLMbD+qmpzVwgnvEoxyAIBzLn4YCZ1saplhRC/1pzpDxTJr2Sl20qgyPQVdllR64/E63AWIRFVxSFpGl1/6vJRpgS2WNYowJ4jBwjvdHJRzDTIfgPWzWTnKN4HoEGVM/qO9yrlscMSB4dt30KvAzYeqTWxmNzO3MCOkbRmZSk7WuYFoTNlyephPowAVWBBcQlWDzMzzLv0glFJPLbgGED+g5LH/5zKCQzT3G+10LeK6vNTb2vYMg6yiByLnPB4YAUcPY+LhPhjtn88u3PtDlQ7W2yWqj3jPA7Qi0tERbj83LxFmyEeW3/hDDPHYmkQuAJfo5y5gBIoApmHCVmRNyi3tSoWiSS2UTDy2WWGAwF3G2Ev4P9dib59iIaVC6n6HVOvHIf6iUy+fy/iVC6wKboaO0g1ca+WtTdI8Fwv8Zc3msrm9KvtIKDOo1unFhN9/5b1yr9tODKDNv2HsZRiEeh3xT5RLaPtKfdZ5ErsQMi/CBPwc15FQ0TKqdiMZQoSgcw+bivjHat4YddmsT83uq0p6spIJHBLQjTXoLXwPVyU1Ss0gXQqIvvHDpsMuRP4Q6RoDnsguQD1bluOys6AxboU3lmytKNdQ4QKnW47KAOI0YOllNSxPY/LE+kuejPCcSwqavSwTOBr/XnFuqTuYvKm58xmCxACZDskvck8kKcsC/
- entry: 3
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Joined, seat: 2}
  - {type: SecretOffered, seat: 2}
  - {type: SecretOffered, seat: 2}
  sealed: M/xL+KGq4CYQSHHVPy5xeMMzKOCfO1wPU0fkrJe10SwsB2yu5l/wS6PAbnZTkxpW5PAYGwZjhZLsZEm9avB5puvT8aCSCTq45FPssprEBekjNpPnX4jf4Vl54svuq+iFMZCfZgioqeASTZMq2tA94N/NLe/suMsPsGtiGa7vLbCczxGNIo+Wur9s8F5oM22jRLHo1GDcfKvPpU6ogaRpNUNO8lAqImzUkDoOXGKBLMV5/6oRKYKcMrX/PvueikGzgjRj0rCucdzaoyJhuSRB4qro8We3XXIwcSBhNozCV1LKhJPoiL4+Jw57oZ8qOFeCAr7gBtiRR7VvAfCW/hiOVCjlMY3nadf1pVc6jFxPDm61XkxyfsMk2YyhgXB+z4ZFIdC7lqdx2i8IoanGeqPzqVySnskpSOGGx9twbd/N1A6QiqgxhST/6kVYKDJtF4yo5wdpa8ag7cRYcZyYXb1k8FB5hHGmpIbZnlvWhc8X5vL0gwfTidlxQx1XsBlWbq8DJo9aaKFHFAfNTDhpGEyZyWKweK7Vk6RGy8o2NzYV4HF6pXFNIf1rf19Si1u0Nquw0Qq7vVH81lA0bcR2Dh1ZEryminsHs1UqAlYWzH6RurTkPh2zEyTK0iUmpSkEjUR3/6Lyv6vh6ses/qKhmap9eY6741a+Lpjm0C9clgJz/Bk8Yv6BqJ3x3d6IwJn1CciPt3HlVQb94dQxWeyC
- entry: 4
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Introduced, seat: 0, character: {id: character-4, name: Jenny Stevens}, vulnerability: "My father drinks, and then he hurts us", description: "Fifteen, solitary, and never home if she can help it. She reads adventure magazines where nobody can see, and has not yet dared to speak to Tommy Mather, the baseball captain."}
- entry: 5
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Introduced, seat: 2, character: {id: character-5, name: Colin Ellis}, vulnerability: "My family needs a grown man, and I am not one yet", description: "Seventeen, rowdy, and the oldest of five. Since his father's heart gave out, the hardware store has been failing in his mother's hands. He longs to leave town, and cannot leave them."}
- entry: 6
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: FellOverdue, seat: 1, ask: pick}
- entry: 7
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: WentAway, seat: 1, until: null}
  - {type: SecretsDealt, characters: [{id: character-4, name: Jenny Stevens}, {id: character-5, name: Colin Ellis}], hardcore: true}
  - {type: CoinsDivided, character: {id: character-4, name: Jenny Stevens}, vulnerability: 3, secret: 4, reserves: 2, unnamedTrait: 3}
  - {type: Moved, from: supply, to: character-4.vulnerability, count: 3}
  - {type: Moved, from: supply, to: character-4.secret, count: 4}
  - {type: Moved, from: supply, to: character-4.reserves, count: 2}
  - {type: TraitMade, character: {id: character-4, name: Jenny Stevens}, trait: {id: trait-7, name: Eager To Please}, core: vulnerability, spent: 0, coins: 4}
  - {type: Moved, from: supply, to: trait-7, count: 4}
  - {type: TraitMade, character: {id: character-4, name: Jenny Stevens}, trait: {id: trait-7.2, name: Afraid of Men}, core: vulnerability, spent: 0, coins: 3}
  - {type: Moved, from: supply, to: trait-7.2, count: 3}
  - {type: ClaimMade, seat: 0, claim: {id: claim-7.3, name: Alcohol}, coins: 2}
  - {type: Moved, from: supply, to: claim-7.3, count: 2}
  - {type: ClaimMade, seat: 0, claim: {id: claim-7.4, name: blushing}, coins: 2}
  - {type: Moved, from: supply, to: claim-7.4, count: 2}
  - {type: CoinsDivided, character: {id: character-5, name: Colin Ellis}, vulnerability: 3, secret: 4, reserves: 2, unnamedTrait: 3}
  - {type: Moved, from: supply, to: character-5.vulnerability, count: 3}
  - {type: Moved, from: supply, to: character-5.secret, count: 4}
  - {type: Moved, from: supply, to: character-5.reserves, count: 2}
  - {type: TraitMade, character: {id: character-5, name: Colin Ellis}, trait: {id: trait-7.5, name: Reckless}, core: vulnerability, spent: 0, coins: 4}
  - {type: Moved, from: supply, to: trait-7.5, count: 4}
  - {type: TraitMade, character: {id: character-5, name: Colin Ellis}, trait: {id: trait-7.6, name: Day Dreamer}, core: vulnerability, spent: 0, coins: 3}
  - {type: Moved, from: supply, to: trait-7.6, count: 3}
  - {type: ClaimMade, seat: 2, claim: {id: claim-7.7, name: Sibling rivalry}, coins: 2}
  - {type: Moved, from: supply, to: claim-7.7, count: 2}
  - {type: ClaimMade, seat: 2, claim: {id: claim-7.8, name: utility knife}, coins: 2}
  - {type: Moved, from: supply, to: claim-7.8, count: 2}
  - {type: PhaseBegun, phase: foundations}
  - {type: SceneCalled, number: 1, active: 0, guide: 2, mustReveal: false, surrender: false}
  sealed: XTnYQW9uyVIVYADOuBe9EakP5bUB6+xLT84EOo8WXIRwN9STVWux3iGiayGUPAhceGzXz7Y2r4m7Q0rOiwCbO7xRcFtGR60EntW+Q3crr+P5bCUnpgG3iHc153D8M/WlOw90iSgUg0f69NyEUV3tYn2+9lhDWhyCV5ApWZhlKsqgK3w+o+pHfEOQXUlFAetAW8nduNOmweMpEf8kGRyv3uRp6Vfh3wUacoNkxC6mRIuW6u4dxiIclEBj09vPUQPgCGpB+vaNY7M4RsMB+3G6R4cj7+XXuKXMPAxj6m+tcZjdYO4ZKJt3TmWlcZu6bWQgYfErOrSuORDKk+/meIyGoGfTX4c6n/qKeGvZOVftRuXkqPYn0U7n58Eiof8LaV0LgJMhrcALKVNUIbHH3Tn71rMZHEPFGenEFoRVdwqJQ8AYBovcmrAkYa9kW/ZGX1BvJrvybHo1uJL/mzBpm/rO/inskXVZgzK29l5GZIZM5DSbtDSmYFIfgh7ey0fwQJnFx8LCD4NWptPL3TD3l/sMe+S42cpzNNpm+umvceSHFY/99e/JAi9/OBU//O1wPpH9bzL4+KNS6/Cv4KD9NO8Wwc7BgFryAGg0bQCUCQNJUaOuzEoJBY2Ig0ZTQ0XFHB+o5t+rMssC0RRB/JWDvbwxGs2tShbx+W6FodtcNTmdKkRhUfPiR2aPhNb0cE12n426blONSELDbIuU33EI
- entry: 8
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: SceneNamed, title: fenelgor gorverdun osjorgor}
  - {type: ChapterBegun, part: Laying the Foundations, title: fenelgor gorverdun osjorgor}
  - {type: SceneFramed}
  - type: PassageWritten
    passage: 1
    seat: 2
    text: |-
      dunnoros eldunhal pellkelnor
- entry: 9
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: TraitMade, character: {id: character-4, name: Jenny Stevens}, trait: {id: trait-9, name: cordunmor pellkelith sorgorfen}, core: secret, spent: 0, coins: 3, named: true}
  - {type: Moved, from: supply, to: trait-9, count: 3}
- entry: 10
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CameBack, seat: 1}
- entry: 11
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Bolstered, seat: 0, what: {id: claim-7.3, name: Alcohol}, coins: 1, cost: 1}
  - {type: Moved, from: character-4.reserves, to: supply, count: 1}
  - {type: Moved, from: supply, to: claim-7.3, count: 1}
- entry: 12
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: Introduced, seat: 1, character: {id: character-12, name: Ruby Goodwin}, vulnerability: "I am past thirty, and have no husband", description: "The fourth-grade teacher, whose class is all the family she has. She is frank and proud of needing nobody. The children tell her everything about the town, and she repeats none of it."}
  - {type: SecretsDealt, characters: [{id: character-12, name: Ruby Goodwin}], hardcore: true}
  - {type: CoinsDivided, character: {id: character-12, name: Ruby Goodwin}, vulnerability: 3, secret: 4, reserves: 2, unnamedTrait: 3}
  - {type: Moved, from: supply, to: character-12.vulnerability, count: 3}
  - {type: Moved, from: supply, to: character-12.secret, count: 4}
  - {type: Moved, from: supply, to: character-12.reserves, count: 2}
  - {type: TraitMade, character: {id: character-12, name: Ruby Goodwin}, trait: {id: trait-12.2, name: Motherly Instincts}, core: vulnerability, spent: 0, coins: 4}
  - {type: Moved, from: supply, to: trait-12.2, count: 4}
  - {type: TraitMade, character: {id: character-12, name: Ruby Goodwin}, trait: {id: trait-12.3, name: Outspoken}, core: vulnerability, spent: 0, coins: 3}
  - {type: Moved, from: supply, to: trait-12.3, count: 3}
  - {type: ClaimMade, seat: 1, claim: {id: claim-12.4, name: Children}, coins: 2}
  - {type: Moved, from: supply, to: claim-12.4, count: 2}
  - {type: ClaimMade, seat: 1, claim: {id: claim-12.5, name: midnight walks in the empty streets}, coins: 2}
  - {type: Moved, from: supply, to: claim-12.5, count: 2}
  sealed: mkpJdw07/TfBUUceVqkN07jjIOhqAPMU0We3QOr++RpigNerF4zklg1LRik1AFo/WHyHUoYQEHvdups+cd1cfL61ryk4sF95hFQAEooq9MnbuMoP8/RQsHeRl7O2i0n/8Za2/MBw6cwvaF8NQLwdrTgXfiHH3dqPkmgTJ8xvVS7Mb+kea1ehWjq0ZLA3MLpkxGAWSpWdykNf+qaA5SI2qm0Irl2IlBaf0APYNVGMt6cDSpt7SqZx1qDJVazc9laJLVG0zRizol4m6pJoFPFVD7QN/rUnwArnlx6Sy3adraO+tpMntfDjlWwAcfPwe3nTdt6NC6n2ydzgofFOQ3lhRxxdS6Iprzc/ZLDk5KTb5sVm2sW3LPEZbVVOQAI40ugQ30r2yj7wzABoXuP/N++2+lh7bZOwXHqLS6tvDE5xYIWhr23KF85P0B20cmuwPwoEcmKzDfXcDBRdfR44pqH+dBjZByGvKL0ho7AEaPVhsLhOX85WF3oXdrCIrFqC7JjFpfYwQvJs5qcneVsmBH6n1xktSHKO8OcVYOybMtwogp7JtxeSS00Ii5+07+eFTt6PEdRo3kJymJnx1OBZv0PEG/vr/eHnuel+jotzkyZ2WurIxKcm2+YJHOUgFeR3/rmpSMbF/HjhQzgAk9NogCPQYczOacGRZMvtB5/Q8XfU6fo88O3cxwxIq0K0REZ2SWIRp/NG2Io9P4fCqLZk
- entry: 13
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 2
    seat: 0
    text: |-
      lorashfen gorhalul morashcor
  - {type: MomentOpened, id: 13, seat: 0, active: 0, character: {id: character-4, name: Jenny Stevens}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: wynpelljor belnorpell jorosjor, value: null}}
  - {type: TraitMade, character: {id: character-4, name: Jenny Stevens}, trait: {id: trait-13, name: sorverquen gordunbel loryarash}, core: secret, spent: 1, coins: 3, hint: vertalash lorsorhal raldunpell}
  - {type: Moved, from: supply, to: trait-13, count: 3}
  - {type: Moved, from: character-4.secret, to: supply, count: 1}
  - {type: MeansChosen, character: {id: character-4, name: Jenny Stevens}, means: {pile: trait-13, name: sorverquen gordunbel loryarash, core: secret, coins: 3}, made: true}
  sealed: Z7SXbYAoAZI32LJpyu1uEjlas7RghH9yJ93gsMysG3yHR20kCeVuPmceWV4WuTHXwl27HsRFxeY5B95Dt1d5iUDxAdw1+GFdCXq5remOcTvUmi7zi7aZ+grwtF3x7cUq84BvmASEdRlz56ETDBdyXNeNrfD0uNXwgvKAkrtc4o9VFmcpPsR7wcS5ghU6is+4tVWCNkNcznCVdqG2sS5is2YVWh05XQnUmF7zkjRNTmSIjEOuRt9VpmKUdODzoJuHAPdqsf2vsNpL1m3ll5bqqH5SW+ggVeTOy4QL7Jl34UJ9YaPR3fBwU+nw6DDuvdRihCq18QKpik92dOurclasbb9HWDWbQImMQzAsWxRH7CO+QhUSyP9WpUURogj9/m2/YUgTDhkGRS6ud3Be32BLbHDKU28VQ0Qk7wMQtmg1a66KO5mMaH1yQ4p0jSzFO93/5/bMpjZu2bYnsUkZdAmRo0x/p7xF/J9H3Z3XExfNiF1U58UNax/qrD9uoIjiRUxsXJnEIB2SAdtRp0Ofy/qOiFsKQGK7xUGOLlZe8otqmDMMBJHlt+Bbp+KC9K2gYAov8jCU0vvsSbhNRiDadFgcsgk3RaXPHsc40WCb6ECKJFpdXvz7w6Eo0yqwoJjNWSnU9KWzUWSDLzNvBFSzLk60lT748E/7+3Z5Q8K2OdI4/Oa5+Z2cleOuHguuXkSJzAkklLJikF314XitBn0j
- entry: 14
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: RollTimed, later: true}
- entry: 15
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 2, text: morfenhal ithcoryar ververlor, value: null}}
  sealed: edjHKiUe/a8Rkc9qhSu0FT3Va+NHaH8qiF3oyts6HON7ojoBtBgM0c7XFT6tnau0nXOTQ5TYo+wb/ihwGVp/MbPNefvnksXQ08YZ6wfdtzpebYMYvF3NS8fh3TgwoC6H1rn/+qFru8qsBvnedxyBTGa0WZAgn/6nkMD1O341LG7pbASx6wxIZMVwfPakWsiP3FsuL3pz+VhOx//GCOFuq5zGZ5s7W6DZ7O97R6naocCZnwcpG1HiG706+xFYv+pWIuzp6v/fW8x4fjK7rEGeHh671wA91kpcTAapBAHOF/ofXpmFGYQkZZq8x94Ydm6gE6wtAQWzL7H0t2AGOD1qw68yXEbe3swdXW15IsfxgX8Gq8QBKcFufeFmQVUMnnOx0X5K1A8sO+tbT1tp8TWkaoIu5wewYAbld6rxExqTW+kvZfzo6TFe/VXFz3KajuLWpIVjrWPW0cGhZm4QmXPbiY1Go7hE78yk4aURgxxN2MBt9voifTxtZgcP1V73n8FXPpzQJAkUBGGQTfIg1Z88K1uWJZfHr8wZzhnvNQ7M/GxQoPNZzbFvfqj0Hox64t0hbuExJnrjQxPsc2nlY7wpB1KXYxc4yPcEbQ1aI3Ejh505QT3HMV8G9NfZTx1VNWFzaUzx2Jd/j4QBhn58017SSkYHdyG7vzCUHacAD9dPmFFw4+Y3loUuEre4vowKWqBqvNNlbpPlVCRgEQWC
- entry: 16
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: RollTimed, later: false}
  - {type: Drawn, draw: 0, sides: [6, 6], faces: [2, 5], proof: 9984fa2d72ba789db32ad28df34f7c8a573393225cbb8559ad47f7e81803620d, commitment: e910d67630dc55a8ef3f377991885d91a491ad4598ae6228d771e3200323295b}
  - {type: Rolled, dice: [2, 5]}
  - {type: Moved, from: trait-13, to: supply, count: 2}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 5}, {label: C1, value: 2}]}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 2}
  sealed: ND4x2NwoBS1N/1NoFiSpmTwQeP1WQPcuc6H9pB6bq508hxlyVlcHUC0y6Tsg/Us4aTVAwQVz0qeQAnu1TG7tkbVIkk0eQUcFzMie64b9NA/P1sXmZ8NQdXyEzk593BoC9PSD3DjdNirQGW6dZkPXz1tr3TFwLAB0v7omVNMaixqOY/6bbFWdy3/9kRN++AH8up1V5ivG5GXsG/CxMSHVWidSeB/uHKZqiQdqK9MTWUct4gg95Th0T64PX/IQ9A8duNSFz6UG8KCgwwjKoKY91PiHGnimopXQWYUbdULbv2eP8VLaV24bufUk6vhuAR+j1SvjRB0WG2wCReFt88LZ8p5RZyh/ot+Y4WtOFpWRE//7HPO2B0v7VNgidSjc0d07imXLXsix9LFwIWyJAf0nUtz1mQ20qR9W5lGwR7lyL6Q9bTI4PFNCF6BZK5syvEC8ctkmH4iZAiYEhhuqgJa4k5eoSyHlBeZAe8QTVXayJAL6mqJibdUs4903hjZmrVG6q5sEO8yHRJ5Ks16nRT8sHIcR6Jg+ZWzoxfweG1QRWZRy1SVyW5Jhq5KnJKvcAnlkikRi1M3ejDY0FcFRUbAQral2e6hBKb0Nzee7RTQoe/x7b527dSRV41GATC+unfQCMVPEU0VWaHd1kYAb+X9bxv9sjaMecb4fg7CJa3ebrn0dWp837THlcuE7zprSyi645LN2t/rniR/2B+DI
- entry: 17
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 0}
- entry: 18
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 1}
  - {type: MomentClosed, character: {id: character-4, name: Jenny Stevens}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: wynpelljor belnorpell jorosjor, value: 5}, {label: C1, kind: consequence, origin: stake, author: 2, text: morfenhal ithcoryar ververlor, value: 2}]}
  - {type: Moved, from: supply, to: trait-13, count: 1}
  - {type: CoinsSettled, character: {id: character-4, name: Jenny Stevens}, changes: [{name: sorverquen gordunbel loryarash, by: 1}, {name: sorverquen gordunbel loryarash, by: -1}]}
  - {type: Moved, from: trait-13, to: supply, count: 1}
- entry: 19
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 3
    seat: 2
    text: |-
      corralmor lorvermor verjorith
- entry: 20
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 4
    seat: 0
    text: |-
      pellverkel ashmoryar quenraldun
  - {type: Readied, seat: 0, ready: true}
- entry: 21
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 5
    seat: 2
    text: |-
      yarbellor halsorlor ashcorfen
  - {type: MomentOpened, id: 21, seat: 2, active: 0, character: {id: character-4, name: Jenny Stevens}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 2, text: gorcornor ithdunul morlormor, value: null}}
- entry: 22
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: MeansChosen, character: {id: character-4, name: Jenny Stevens}, means: {pile: trait-13, name: sorverquen gordunbel loryarash, core: secret, coins: 1}}
  - {type: Drawn, draw: 1, sides: [6], faces: [6], proof: fe8730b9aa8a527987d20944a17df4bf2c1f97f8840645697c8fcd7ba38d16c3, commitment: 8b2fb2cfcf0471af3f32e5ac55471de39e3d48c5b22c45f46ccd094bc33f99b4}
  - {type: Rolled, dice: [6]}
  - {type: Moved, from: trait-13, to: supply, count: 1}
  - {type: Assigned, seat: 0, dice: [{label: C1, value: 6}]}
  - {type: RoundOpened, round: 1}
- entry: 23
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 1}
- entry: 24
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 0}
- entry: 25
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: Drawn, draw: 2, sides: [6], faces: [4], proof: 071837964459c873a374b39cad04ac6578b41974b8ff3667f8c86409cf6efe11, commitment: 9378c0883a1ac21343566b53ea8a044cb34f5f6129938337665d61151cc3d514}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: claim, author: 2, text: haltalver haldunbel oskelsor, value: 4}}
  - {type: ClaimUsed, seat: 2, claim: {id: claim-7.7, name: Sibling rivalry}, coins: 1, effect: {does: add, label: A1, text: haltalver haldunbel oskelsor, value: 4, rolled: true}, how: raltallor corverlor verkeldun}
  - {type: Moved, from: claim-7.7, to: supply, count: 1}
- entry: 26
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimUsed, seat: 2, claim: {id: claim-7.8, name: utility knife}, coins: 1, effect: {does: set, label: A1, was: 4, value: 3}, how: wynbelnor coryarnor belvernor}
  - {type: Moved, from: claim-7.8, to: supply, count: 1}
  - {type: Passed, seat: 2}
- entry: 27
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: RoundOpened, round: 2}
  - {type: ClaimUsed, seat: 0, claim: {id: claim-7.3, name: Alcohol}, coins: 1, effect: {does: set, label: A1, was: 3, value: 4}, how: vertalash osyartal sorcoryar}
  - {type: Moved, from: claim-7.3, to: supply, count: 1}
  - {type: Passed, seat: 0}
- entry: 28
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: Drawn, draw: 3, sides: [6], faces: [1], proof: 52328d2883f6cc6f58640ae848b3299e71678434d630ca5213e11453dc341d46, commitment: 9620a19d675629534953656b3a09096b4c31e8a7627b6cf663b57735a8c83419}
  - {type: OutcomeAdded, outcome: {label: A2, kind: achievement, origin: claim, author: 1, text: jorwynbel ashralver morithkel, value: 1}}
  - {type: ClaimUsed, seat: 1, claim: {id: claim-12.4, name: Children}, coins: 1, effect: {does: add, label: A2, text: jorwynbel ashralver morithkel, value: 1, rolled: true}, how: verwynjor soroslor ulnorhal}
  - {type: Moved, from: claim-12.4, to: supply, count: 1}
- entry: 29
  sealed: ACjFn++gVS70wRBVbw4Zayz8I6fpSVN9/JJWKmRoEM/cQsR5NNkE1dyWyF2aCmkW2Y1ixIU+JWer1ICPIIBY/Q5VRwNhc2kdv9MqJQ2YP+wnTYWnpFkEt3uIzdT2apH/9NSyqQBe6vFEVNVRuvqlk/MpMi9Si81RvgK68HW+pClkMGy9OLtMTb/ak8Qqj7kYrQBxY2BdaG+SU5dJUeluYf65VJRSm8uPsm8mm9Ami5LryMAcYdHB/hhceekpfBGI9aK9yQ+dn3QWctuGAHXbtKDy5lVfZxBl6abj0DHulTKbnMaKFxLkrnvI6zGKmfvRiV91L55V/t2vpZUkM/jtd8/aNm7sXVVPyXD9PVj+JGysY/Wj7weHqlCuFI93udZJ9mRxwjwmwY2JBCO+ep+eiFsjwDp296aXX+QyVWjjVfvNeSVupHQooPpk+AA2jpsBLg6MRGNVYQpQnJlUMbKJcbdzPWomr20qgda8nY5fCu6Qhvlami3DrwtV5fz828vb7dfpDsINSsuZxbwyH7RKFvTItgrGZm5rSJ1vuojUt6u1FX0KF6ce8Mde0qTru9rzrAvAzre+fwArOB/fWIKQ318Rmw//g4Y1st4zYAjX6RoEprUsi+tC8ID0j42IB0SZDbkItGVJeZoaDN7pRAERIJzBC4Sox0DquTuWfgqcOboItIHqR3IEcDPhwfW490cwqE1e14P7vtoIjQrC
- entry: 30
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: Drawn, draw: 4, sides: [6], faces: [4], proof: 0f068bfc4c5b49befefdc17290685a25fed55cc4ee8bf57bc08a675aa9aad229, commitment: eebe9bff8b1032de281a5170de8529e75efb97c580d333f0c8faeb9d00ca8592}
  - {type: ClaimUsed, seat: 1, claim: {id: claim-12.5, name: midnight walks in the empty streets}, coins: 1, effect: {does: reroll, label: A2, was: 1, value: 4}, how: halulcor morquenos kelpellith}
  - {type: Moved, from: claim-12.5, to: supply, count: 1}
- entry: 31
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 1}
- entry: 32
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 2}
- entry: 33
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 6
    seat: 0
    text: |-
      kelduncor verosmor elpellkel
  - {type: MomentClosed, character: {id: character-4, name: Jenny Stevens}, by: 0, outcomes: [{label: A1, kind: achievement, origin: claim, author: 2, text: haltalver haldunbel oskelsor, value: 4}, {label: A2, kind: achievement, origin: claim, author: 1, text: jorwynbel ashralver morithkel, value: 4}, {label: C1, kind: consequence, origin: stake, author: 2, text: gorcornor ithdunul morlormor, value: 6}]}
  - {type: Moved, from: supply, to: character-4.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-4, name: Jenny Stevens}, changes: [{name: Reserves, by: 1}]}
- entry: 34
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 7
    seat: 2
    text: |-
      kelbelhal corkeltal corelwyn
  - {type: MomentOpened, id: 34, seat: 2, active: 0, character: {id: character-4, name: Jenny Stevens}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 2, text: kelosyar sorulgor uloskel, value: null}}
- entry: 35
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: MeansChosen, character: {id: character-4, name: Jenny Stevens}, means: {pile: trait-7.2, name: Afraid of Men, core: vulnerability, coins: 3}}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: lorfenel quenyarhal jorralcor, value: null}}
  - {type: Drawn, draw: 5, sides: [6, 6], faces: [1, 3], proof: 43f418ba316a2aeb7eefd9c37f48e28d3622e5c31d2d54b0d989d87865993c48, commitment: b39d1cb75049d797d4ec5a515afa84bef6eddcad86252d665ecfd0cb09620ba8}
  - {type: Rolled, dice: [1, 3]}
  - {type: Moved, from: trait-7.2, to: supply, count: 2}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 3}, {label: C1, value: 1}]}
  - {type: OutcomeAdded, outcome: {label: C2, kind: consequence, origin: bonus, author: 2, text: null, value: 3}}
  - {type: RoundOpened, round: 1}
  sealed: XtnQcI0eelqhPVtdLRG6ssKHh2EMW8FO2/fsPJJq+M89l6vkbp5nyks2SzelBrHngHFbVOMoWlZb08uxDFAwOSykeR8AeKxUVN2idRyYrPfHhwNnSe0eZ+m8QA3AzY0BjqF8QXk9nCX/YJMti1mE7Y5QP+cqVNMug9tmccew6OnrbNbc1VM6oj06TNBkTUC22gzGz4F3HKmggURIxr/iMm5rhPV4eISAPZyRuSTIopQMcILmvxxSW+XKStOQep7EhDWTevK3mRUEW+gDfewUdq/KtPftSLGo80GVu4c3BjUeoyD3WRPSwUhrzM237XtsalgV+KFG9/uZFavvijt3HNiL8RPedpYe+A064uicBfMWlihLG9TD3apfsVk8cKcMRRYq+dfGIGdmgyja7idzKV/vN8qBqUKOmtCLzaoAT/Q0P8PXe7yzOm36eejxPL3xZxwCP5vJxKG0+B8OysPJRRwsgaTr90Iq0v2B6UK708UzuWwT31n6BwLo+RG/qn7BniUl0agmfpAQ2GC1OXztNJ/YSTABD3Kfz4yYvBt/5f7UfDFD/FUGAqZGmDg+3u7Bqla5rbQt9iUy12NMRiGZQe7XczMtQDYOJtIJBOr03Ydl0JwxS1/W4O4VKq9cWAEXFHeyejjKSfNnnwbb6ljDfAGWVLMsinb1iXVNLEbc5HnUoy+tJaHwNf6swcSvNn1j9nYdxfBqGPowNQxV
- entry: 36
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: C2, text: jorithjor dunosgor oselmor}
  - {type: Passed, seat: 2}
- entry: 37
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimUsed, seat: 0, claim: {id: claim-7.3, name: Alcohol}, coins: 1, effect: {does: set, label: A1, was: 3, value: 4}, how: gorsorash lorfenlor yardunnor}
  - {type: Moved, from: claim-7.3, to: supply, count: 1}
  - {type: Passed, seat: 0}
- entry: 38
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimUsed, seat: 1, claim: {id: claim-12.4, name: Children}, coins: 1, effect: {does: set, label: A1, was: 4, value: 3}, how: belgorlor ralosbel sormorral}
  - {type: Moved, from: claim-12.4, to: supply, count: 1}
  - {type: Passed, seat: 1}
- entry: 39
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 8
    seat: 0
    text: |-
      osralhal yarverel quennorpell
  - {type: MomentClosed, character: {id: character-4, name: Jenny Stevens}, by: 0, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: lorfenel quenyarhal jorralcor, value: 3}, {label: C1, kind: consequence, origin: stake, author: 2, text: kelosyar sorulgor uloskel, value: 1}, {label: C2, kind: consequence, origin: bonus, author: 2, text: jorithjor dunosgor oselmor, value: 3}]}
  - {type: Moved, from: supply, to: character-4.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-4, name: Jenny Stevens}, changes: [{name: Reserves, by: 1}]}
  - {type: ClaimFloated, claim: {id: claim-12.4, name: Children}}
- entry: 40
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 9
    seat: 2
    text: |-
      osralver ultalsor dungoryar
- entry: 41
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 10
    seat: 0
    text: |-
      norelbel norsorkel ithjorith
  - {type: MomentOpened, id: 41, seat: 0, active: 0, character: {id: character-4, name: Jenny Stevens}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: osithnor ralosith vertalbel, value: null}}
  - {type: MeansChosen, character: {id: character-4, name: Jenny Stevens}, means: {pile: trait-7, name: Eager To Please, core: vulnerability, coins: 4}}
  sealed: g1TNCRmDIqD9NtGwWTaS3lKinNUiQcJlbImmBmkORfNNAeHfhsXz/GdpyTEWAJgyLHl/bPY3xAf5lUgpxoOGLwesUysTVz1DSqAB87TPM0fbodADa0fDfHrI4Vf0IPv3pwaHA5RHhglwvBhEgUm46xD2S9WDpREppzh6k/61TdLxe9q39QYs6nxbHhvIwd51LAuNj37+GrMxX+AubRzvpBzjTPU4wE1sEcAy6MBJO5QNtvu9/AJtoBnJSi769USCEHulpqCGKX4RNkGMdcpURgEbBCdjdN9TlB2Q/nwghliAyrTJE7M05yqmMDOubyQ8DG4niaLmfkrFixJfmVBhGM5f2+TYyaejQG1pssqXL1T3aZSnZ4Ve86EkZFHfSwKrRZhfzyBZJZqgHRyxRHcyDSsCqQRHgT01VqPJieM4NllIRNhGy+PRLl4wCfy4BcLEMALQO2Yi1Sy+ufzGg3JyjrcpMqBjODF9+Z7cz8kQ5Iej06D4qkrDxwRVuuDfr8CkmS6QtjacggxP3GObPLoA4ETQIj952knNSXFSea22RpPLFOWRdnRV2xlfbel3A6LsxoFNJjWdkhcewKUGUxsWC+i2yUiuUhGDOj8sMDV3b3z0/PrWSgDg/7BB/hW0SceDIgR6wFO/HGjCqtinsqQhxa47vg67s5mW7HdxntGOAq6242b1ooaFLVoojv3Otx9Fe77bWH0NbwytV/BR
- entry: 42
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 2, text: ashjorpell pellcoros ithtaldun, value: null}}
  - {type: Drawn, draw: 6, sides: [6, 6], faces: [2, 3], proof: d0a1bce995e8cde3bffa87c2d80eb525ff629430e9bd2382b009816e13e3383d, commitment: 571e86050acabbade0ff6e74e1902097aeb775d3d2b224f46df9a12965c79c28}
  - {type: Rolled, dice: [2, 3]}
  - {type: Moved, from: trait-7, to: supply, count: 2}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 3}, {label: C1, value: 2}]}
  - {type: RoundOpened, round: 1}
  sealed: 4D7XCfxMqI8hT3Vw2m3cDWw6ThUBwj/9f6cQt3KQvSmYNBhbHfMDkfp9BLHQrvKRS1bLCaEIHvQq6e9GoWUc0/LvUC9V3cmVmm4BmtAOsfovSxuwV4qIABER28D0dO7eGIHmOxhLFC6LyYrcD/TQ8ZshdEISbG9zW92dgoHo0Lw5OyNCZjIk4vILGFOQMXJJgZzCqQtCXDCyxGb3HPy38HCDoHxjDK1Poz9pnHNilKJrtX8p2JRvHf3eQ4mI78icOmL8u21MFmcWEeXcbO5jIA38KAE78mySWZQU6LVaNdDjTK+PJbOb+Y01L2SbDb6Mv0wByAs4NOkErUSGUhr4oB41C37J5kkVOxRLtPToCcc0504z5rteAHNhIKKgIfipxYOZZVx9Fea8tG5UmA0xdo9EsGa0p3NlcrQX8MZKr5auLhnEKu3fVe2AnXwfd0xhPUjtsSZJJqxTYLA481Acs+zHwXKh69piZhr+P1Rw1QaN8bd8ojtKx70X90maFcwJ/MRgh1rHxtp8wVZvspjd8ei67KRXb0DzbZJixwAt0KQnfxJIm9LeKBr+8aL8JihQ9RibZQuZQssYS0a87y/9bGSiQkXjO42UHgjOaubxdisBRFmgdCaL9cKEXyY8UX/12R81B2FQtC4ya0tklLIJmTk+rcBGUZ6stcXJJonkExOFrPtPl7NgxeMmdF+gJ30OLBmX9o9pcpHF9fGi
- entry: 43
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 2}
- entry: 44
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: GuideChosen, seat: 2, guide: 0}
- entry: 45
  sealed: c9xRiWZCRoE2CLLCZpBbW5WoZN2a4LtKGe9Jw2sgnbk4ltbowRtnJG8JWlGWtv08VYYghruBmdtpmSbIv2Yk6PGrlzFK4tvdyYu61IDUvulCvaAZBsV7x4mLt8a67x4tCcFj5DYi1wHBDaxYGpWUDR88HwKUcY3kkasVIn1QPl+xXTP82cQCwhMc6/Da3TTq1bmrYmsk1MqGYrtWoWq8D384nGOfLUQSTnmBeHBKmeaOm6f/5heDRg2ZAl+AC7in/Uje2J+5akbDWVckdhApG+tCQEEl0+b/EYo1xYHsKuKcja1heeymVdKr/iuYzDsOkLNNG51S/QCsR5/nn22CcosH7eL1XZnix3fmgkAfyrnkRn+oQ5cZCkd+Ul/Gft8gNAR2mOtnkwzCkL9yaKz24uzl+gRZN2NBJnIDl+ZJYC6yxlmMI2Ymmb4mj6awYTt9DSv67LUbxAVzrfkXYZj8+wgxCWBISvCctEjJ/UseIns7lMYOGdDUnOvIxG39oU4NpILiqZjaoi0Y7Fu10j3tzRq6C1eiaoc2SyB0U1l+toPakmZna4kpVknc6goI+cghvtVS85IzZ5E9cLP4O0BgGJ6cNAJs2Ij4tIaQmgbtjlDxceAeqiSMZozTtrioc+6qbtyUd1kkqcHjOTPjdL4SPCZnNQ5srrSSAgl8sLdpT5ziRD3B/q0rrGlwkMvKLJnqOeU7iMAmjAA5N6UT
- entry: 46
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: Drawn, draw: 7, sides: [6], faces: [5], proof: 984834bffebd6cb9ff8cf711793a90111c5ff5e87f54ea03eaf1ec1232d9479a, commitment: c7262eafc8e76100d7f2ec9631c5c9743ba129a9e615520dc755e1dd5201ebb4}
  - {type: ClaimUsed, seat: 0, claim: {id: claim-7.4, name: blushing}, coins: 1, effect: {does: reroll, label: C1, was: 2, value: 5}, how: quenbelyar norwynlor wyntalmor}
  - {type: Moved, from: claim-7.4, to: supply, count: 1}
- entry: 47
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 1}
- entry: 48
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: SecretRedrawn, seat: 1}
  sealed: 0y37Jgn27XFL/SwOW+ys00TchDk0WmYmY21lbu6KGjE1iAfsYBklnMeUQavvP9xYA0ORxtDyqEyHT99GizbTeS6lGKwJIjTMHL42vlna+hQ383PAtzUarjo5ZBmnBgnCz2+P3tYZewRGbARJADJJis0PGOdyQMdsV+ydejaoobP5nHjQIyyC7upta084YC5n/w+0Zsb8tRfszk9mZiERWGSzJQ+RZ+G1Ij/S5AHYn60RZGtA2cud0sOUusjKwSua5DjTOv6UDPqtzRohbnExHlORPo56JWAGP1JVcC5kt17O6c9WXSmp5zLJ2yUAwiOc5pb8xi0S8/1mF/19ZDB4OVZN4f+pmHoczfMPoRxxH3iF5W6M6vhjVNFs9Zgfo57/B9bJ1nEzUDN8dF+V5bA8DJjHbsjlf2CbW9S8ALy4D/G9FxVRKUIjgvRxgmpX3A0P/4Ksf6letNpQAWxV4e/YelANnGCuEE+ZuQmK89woTIsK4/E+EofsbFxLQj8Kfv9Nwbhef4m9vWhXtmmkzWe6xatzmlmoTKTzMeyYhZSeDi+0dlvX8tYeAlonC5Zrq5gUOoiffoSIT3VZoxid3Kyifr+2F8+fVPBW8BA8DZ9thqctmeefLwZdIUKIwEYRvA6ay/YAfeHBZrMPGAfh3na5iScq4exZGh0QRu0P2RtMjwIIlHBix19S+AKbaB/iuYWDe4Djy2ndgRe6uyMB
- entry: 49
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Readied, seat: 1, ready: true}
- entry: 50
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimUsed, seat: 0, claim: {id: claim-7.3, name: Alcohol}, coins: 1, effect: {does: set, label: A1, was: 3, value: 4}, how: corhalel norbelmor gorquenbel}
  - {type: Moved, from: claim-7.3, to: supply, count: 1}
  - {type: Passed, seat: 0}
  - {type: MomentClosed, character: {id: character-4, name: Jenny Stevens}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: osithnor ralosith vertalbel, value: 4}, {label: C1, kind: consequence, origin: stake, author: 2, text: ashjorpell pellcoros ithtaldun, value: 5}]}
  - {type: Moved, from: supply, to: character-4.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-4, name: Jenny Stevens}, changes: [{name: Reserves, by: 1}]}
  - {type: ClaimFloated, claim: {id: claim-7.3, name: Alcohol}}
- entry: 51
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 11
    seat: 2
    text: |-
      keltalul nordunkel mornorel
  - {type: MomentOpened, id: 51, seat: 2, active: 0, character: {id: character-4, name: Jenny Stevens}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 2, text: talduntal lornorquen moryaryar, value: null}}
- entry: 52
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimMade, seat: 0, claim: {id: claim-52, name: sorfenul quencorash morithmor}, coins: 2, passage: 11, narrator: 2}
  - {type: Moved, from: supply, to: claim-52, count: 2}
- entry: 53
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: MeansChosen, character: {id: character-4, name: Jenny Stevens}, means: {pile: trait-7.2, name: Afraid of Men, core: vulnerability, coins: 1}}
  - {type: Drawn, draw: 8, sides: [6], faces: [1], proof: f7df1f2e387dc1cbf6b94f3e5b3044dc0b6b4f1d3666e9d0687df509e393c310, commitment: 54301339184b4cd9bd59b8b194b8c909120b8e3937e3376f561c812f6676153f}
  - {type: Rolled, dice: [1]}
  - {type: Moved, from: trait-7.2, to: supply, count: 1}
  - {type: Assigned, seat: 0, dice: [{label: C1, value: 1}]}
  - {type: OutcomeAdded, outcome: {label: C2, kind: consequence, origin: bonus, author: 2, text: null, value: 3}}
  - {type: RoundOpened, round: 1}
- entry: 54
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: C2, text: joryarsor cormorjor halpellbel}
  - {type: Passed, seat: 2}
- entry: 55
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 1}
- entry: 56
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Defaulted, seat: 0, what: they pass}
  - {type: Passed, seat: 0}
  - {type: MomentClosed, character: {id: character-4, name: Jenny Stevens}, outcomes: [{label: C1, kind: consequence, origin: stake, author: 2, text: talduntal lornorquen moryaryar, value: 1}, {label: C2, kind: consequence, origin: bonus, author: 2, text: joryarsor cormorjor halpellbel, value: 3}]}
  - {type: Moved, from: supply, to: character-4.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-4, name: Jenny Stevens}, changes: [{name: Reserves, by: 1}]}
- entry: 57
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 12
    seat: 2
    text: |-
      ashhalsor gorlorlor sorashnor
  - {type: MomentOpened, id: 57, seat: 2, active: 0, character: {id: character-4, name: Jenny Stevens}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 2, text: oseljor ulnoros sorcortal, value: null}}
- entry: 58
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: MeansChosen, character: {id: character-4, name: Jenny Stevens}, means: {pile: trait-9, name: cordunmor pellkelith sorgorfen, core: secret, coins: 3}}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: sorjorel ulosos gorquenos, value: null}}
  - {type: Drawn, draw: 9, sides: [6, 6], faces: [2, 6], proof: 06d48616191862b771048e34fff8ca2c2394280ac546d0cc8f2a72e8cec705ef, commitment: a0afef8a4b015bfe769a18bf9c0c0233645e46f23fc32c50969f52c07e5e24b5}
  - {type: Rolled, dice: [2, 6]}
  - {type: Moved, from: trait-9, to: supply, count: 2}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 6}, {label: C1, value: 2}]}
  - {type: OutcomeAdded, outcome: {label: A2, kind: achievement, origin: bonus, author: 0, text: null, value: 4}}
  - {type: RoundOpened, round: 1}
  sealed: Qun93wPqJfSWk5pEQahm1Sp/uSlNiO9THLfad9riI4xrJBYpMRiJauH0vt9PkaMbB+a3UA7yKOA/GVYYcoE0G9s8puGt16mRx7fUU8HeO6gZ49N+v3Zf0EjFgVu81CevY6DvuJBq2Z8IyxkKD7YsST7bspx0F0c10t5p+8w01l0x+X2VVJg/4Sty3cyTwozup6u7LD6tsW0zB2oqfOM1WRjLXm1/BSFAboqeHG3OhbB7/yy6yMtoyHfWdNd5cLbWRNFQLmo0uICEj1xgA3szWn+jHha5j9XyztYPEU1mgYdokWz9xAyY3YPWP114aGNAFuy7qb5EAt3lU67Tmiv4iX/0e7oYPJHioJgyUHDr8tRzbRdDxS7KRLJ7q3eC8n7okuWJpkOdsfpOxeUCReW//6vRwKfaGiNvQND9TJQk9auZd5yv9dlbn7o/SEX2o0TMc0LkAXREz/vpURuZIDpKb7j0MVCZTRxillxI2P2PFcNQ0nkAw7uVFPSXZnb6CxNjblCk5vSTmXAzNU27KXn3BYT0SlqL21sQ7VPWSdl3aSum6qc5+eg5stcnfF5BCPJ5pvgTLS1rM841nInGDOGHF77V43rxaZJf0rWPu6mP2relUwVbbATtYjFqm/PI9lITC3y/5yLv0xQK1XVBWml1rutOwCrST/p0yiFg12WCmK/NeLqL6fJJfOLvBXyeaukJrXG4zOTxqhj6Y26E
- entry: 59
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Paused, seat: 0}
- entry: 60
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Resumed, seat: 0}
- entry: 61
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimUsed, seat: 2, claim: {id: claim-7.7, name: Sibling rivalry}, coins: 1, effect: {does: set, label: A2, was: 4, value: 3}, how: quenkelwyn sorbelbel halkelith}
  - {type: Moved, from: claim-7.7, to: supply, count: 1}
  - {type: Passed, seat: 2}
- entry: 62
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Readied, seat: 2, ready: true}
- entry: 63
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimUsed, seat: 1, claim: {id: claim-12.5, name: midnight walks in the empty streets}, coins: 1, effect: {does: set, label: A2, was: 3, value: 4}, how: kelyarsor osgorbel pellralgor}
  - {type: Moved, from: claim-12.5, to: supply, count: 1}
  - {type: Passed, seat: 1}
- entry: 64
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: SecretReworded, character: {id: character-5, name: Colin Ellis}}
  sealed: JeHep9JS41enDu/azIUnwje8z7NNc9r2Br/x97szFvJTV55Lx3sZeTdZGh/u/kyrfoeHUVH/rjxMAtEhBFwqf5K4kq9dwwQeUQjxUVafWJO0oRDTUCa+oMC/IVoHmTMkUbBBnhVhkHSc9YVEO7ewXHqKARm2EebL4pmbEcLc5B0uMls6l8SetCIA8WDV1Ma9OfodZXpp9jRXlORv7yrqJE3JCjj9Oh95bzoeXMKAUfasU6f5wctq7SwOxbw+Ur7fUEv58vXGcuh49FpWy86gRkhIlkx7HzNFdpRlSPinft67hDiTN1NBUwdY16T8zJt2OPtj0ar6LXQHCDrG93CuybMeAtqYO2jIt2Csfp4Ja7KHTl/2j+TKq+c1Xe2BU+gaKpd3TciMTOCdy+HvOs5FyDW8bDaKqxUW3JcM1Og0lrCPWz8GQiRwyDulQL1PB6iDhZJKZyX0LVS1yPV31yUUJm4j2ZzRYrO7vKJCQ9crFeqeX/0aeS9HB6MU+ujnWTU58p3WUW8lw9uNP8eWanfG6Kc3YUwqW2h9TKqutveORfM1kIcJ1ch030JjdMCoyBGpp1r/hRm0UgWeMk8klvNiFd2NXs+jVmGRiyOdz4Nu6zBane0s/03g9WXd6ua4kEBnlKC/cl9za510vKnbtjw2Vz8D9X5DOio8asVRUcjx0w2+PO1bb3jiWZNgJF6kyn4lcjRySz0RUMsK0Qup
- entry: 65
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: A2, text: wyngortal ithhalbel eljorver}
  - {type: Passed, seat: 0}
- entry: 66
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: RoundOpened, round: 2}
  - {type: ClaimUsed, seat: 0, claim: {id: claim-52, name: sorfenul quencorash morithmor}, coins: 2, effect: {does: set, label: C1, was: 2, value: 4}, how: osverel osralbel morwynbel}
  - {type: Moved, from: claim-52, to: supply, count: 2}
  - {type: Passed, seat: 0}
- entry: 67
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 2}
  - {type: MomentClosed, character: {id: character-4, name: Jenny Stevens}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: sorjorel ulosos gorquenos, value: 6}, {label: A2, kind: achievement, origin: bonus, author: 0, text: wyngortal ithhalbel eljorver, value: 4}, {label: C1, kind: consequence, origin: stake, author: 2, text: oseljor ulnoros sorcortal, value: 4}]}
  - {type: Moved, from: supply, to: character-4.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-4, name: Jenny Stevens}, changes: [{name: Reserves, by: 1}]}
  - {type: ClaimFloated, claim: {id: claim-7.7, name: Sibling rivalry}}
  - {type: ClaimFloated, claim: {id: claim-12.5, name: midnight walks in the empty streets}}
  - {type: ClaimFloated, claim: {id: claim-52, name: sorfenul quencorash morithmor}}
- entry: 68
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 13
    seat: 2
    text: |-
      pellbeldun quenwynfen vernorver
- entry: 69
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 14
    seat: 0
    text: |-
      veryaryar ralbeljor talnorith
- entry: 70
  sealed: DegYmhxcyvOTf2/i1mi7z7ecNTQ6gQS9+hazBqDBts5/sfh5+3hFJbrWP3HPb57dyGFYr9Q7nZsIhGghflLdhZuM9LtclO6v/vPeV0f8V+4q0VT+ZhKIMITmXGGhDs0kQXqPn5HkptGHEvDAQIbbqF1rdTM+BIssdjQw7PJLsVybI7aDWRtrusGQmnXWGForl/xAQ6mMbDPQvx3NcCHvhBp8Uyf6p/Dk3rqJgjg0evetlDGQ+MYQN7hp8OceNdDgE3fy/B62GJTIPrcGSqbSNQq7VkIvOsFUKvCqo+FvYQ6bq+8ts658JTxWUEUmtVYp6vvpAwkDPbyW4pW2B4s/2iVm0JlgyeUgKNdtJE0zXJsnaEXzyuzKaZGuxdaAUo5xHoNQVxP6XJotuMccgcM0G8wOUBkIvDng1n+XIKFr/f2CBuHeAmw3Xi720+082/ZGgbFkw6qs/q4wLIPRFn3dnrwInWSEdApTiTsl2XMqjBvVJuDNk2q/vXqFmrgQL3AKR19k5EM40CRxdZM6w6jq+lDfC2FGek8NZhUmgOYhxlqh/2b5grdEjignUK/etZFUR8e3WVWmW4SDuuOXwQgTJwRJ96qilmt9l6UI9RukEU9XUfqho/Z/LYuOisjlNFiskHYX/fSbJPEEAnum6MihQZuJOnYi5SFTLwM2bYQoYQHnuwtrYaicxBpUQFW06T+egTyRmYqZaAGBtT+Z
- entry: 71
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 15
    seat: 2
    text: |-
      verwynpell elosos quenoshal
  - {type: MomentOpened, id: 71, seat: 2, active: 0, character: {id: character-4, name: Jenny Stevens}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 2, text: corwynhal verjorgor kellorash, value: null}}
- entry: 72
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: TraitMade, character: {id: character-4, name: Jenny Stevens}, trait: {id: trait-72, name: kelyarmor pellithmor ithhalyar}, core: vulnerability, spent: 1, coins: 3}
  - {type: Moved, from: supply, to: trait-72, count: 3}
  - {type: Moved, from: character-4.vulnerability, to: supply, count: 1}
  - {type: MeansChosen, character: {id: character-4, name: Jenny Stevens}, means: {pile: trait-72, name: kelyarmor pellithmor ithhalyar, core: vulnerability, coins: 3}, made: true}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: kelpellpell taljortal kellorver, value: null}}
  - {type: Drawn, draw: 10, sides: [6, 6], faces: [6, 5], proof: 447f9b22b3f502d5f77c52cf8a5b76ca715162ad51b26ec436e84012f1df5ef5, commitment: 50560fa97c251248e3d92e890d01e778995b26157e343cd841919b2d932b6495}
  - {type: Rolled, dice: [6, 5]}
  - {type: Moved, from: trait-72, to: supply, count: 2}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 6}, {label: C1, value: 5}]}
  - {type: OutcomeAdded, outcome: {label: A2, kind: achievement, origin: bonus, author: 0, text: null, value: 4}}
  - {type: RoundOpened, round: 1}
  sealed: Yj2DuuvlQ/FxIzgRHuveekcGvxVQ3933sgl8CkE1bIM9Z7sU394Oe96VkEAT3iQ1O+0ysqUOrtsz82HO60HlSZiOq6iRKW6OazS0BrTEKBzk0QgLyjp8go9iq3XEOvnO4cWdlFBUcIegpGpdZTRhKNlSZAbjf2PE6xuHlO9nulWq2d9WQTOZgVWs5E6SLUSfxdI65B72/0BeZLXRb2dUi7rHt8ezXt/Rm5zpfsTLqi9dYmuB92rKsv6hSDa2hTC+Scve8Ao4DcvCDUEOcVECQmMh6rTIVU6aTri7JdSXovvyoFqbGCFbaT40roaPtfuIbOrRpe/FGVncrAjIziATDYh/3aAuKdymlMJzrWEDLOSQ2YFHTYAK3Gs+0+LHmzLsVZ5qTYPHUUDA3hUh53Q8WQ6avoqWdHjZ7UnpTtFDE68x3jDsOBHYTV89iNKK5CgftQnrjSAbfWGOq5qDcXOYY1UO4VxTe1gRw/m+1n04E4K/GI7iKhokgglepRgJnk9xQJaAbLWcFy7vBmQVYHgRbd8CbkarnhWlgVSs/z1U2k9Jf4TyzojSCkSQvl9GlIdPF7XAGrOVckqB5X4mHqQ9eWUK72eYp+bKBbmQuNfj2jFbhYQgwSbOt3CDm9pVa66swSJ/SsZbI2TuVsRQUQ93CKaX0QI0oHp9fLp7EaEhw2OG5r3PiwUt2xA8Waa4u1j3kXQ4wqfC16XMkIIz
- entry: 73
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: SecretRedrawn, seat: 2}
  sealed: bxSLgX3MB4FJ/4Fd+ajXIG7tm2CoGlvA16RXlQSGwDu3kaYu5dInS/vuJWrrCvuPKsY3u6FWM2LBNHXqlnD0rCVuxX/dpXwoo1jFGOAZyN0OTLKn2a2soXE0ux0sjUvCY68CLNTGKoDJIvF/PJ4Tc2yvLJ1SII1ip0pMatpXXjGd+uYRqaeQHreMeG5MmzdDRv7K3hkGQQdLUV4ZL5/plmTNI6dGsS1AQzn3TKgweygkBg1DGWoS3nAEi997ox+Iv1LOtnR2bPG+w2eHHAQG1sa5PVlvAsd9CUGcd0zcrOQnAjZue33bvnbC9eWSXECpFZg9XZR9GhdLXQ4ZN1Rv27w0gM8Tt8bB92+ljEDU17+Oo/j2hvMXzH63YuEGvcZYzgV13pUiPh5UbGeOvvlkVcD9NbN9wYVHcYArA2LDXnX7NhlJ+biYQLewV8W3CJcFAf8lL4/s5urZhDbF6lZqaQD3QC19mhFD5jOo+61o1QyfmS23MF69Ww/6EkA3i9c05oZDgvCOL2O9Xhqm2hQa+Sjk51tjHz9Fq34COXTQUqtJr51BtKZezblL7e8/jkxt097Cl3buwYBiMkwosLb7Ej6J1vHAhtfPLzZXSgAXlCQrgZ9TRXJvaWBTeQyLAjiDMuaWu0mm4CX2DE5FihA07VU9rhjton31KOelLxrQr/YIdTBIJcqXmFr2weWs/iFHsgmEveqDT7nQcHbs
- entry: 74
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 2}
- entry: 75
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: A2, text: ithfenquen verashral goreljor}
- entry: 76
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: Drawn, draw: 11, sides: [6], faces: [6], proof: 31965a23deaa1af3b5f8939bd58f1c032aefdfaf7eb5febe97dc066ba83bbd21, commitment: e82b74986d5f704d75da54144cfc61c4dc8d282f71b5bcaf85db249565e9abd5}
  - {type: OutcomeAdded, outcome: {label: A3, kind: achievement, origin: claim, author: 0, text: quentalos ithnorlor verdunquen, value: 6}}
  - {type: ClaimUsed, seat: 0, claim: {id: claim-7.4, name: blushing}, coins: 1, effect: {does: add, label: A3, text: quentalos ithnorlor verdunquen, value: 6, rolled: true}, how: halelral talralquen talosgor}
  - {type: Moved, from: claim-7.4, to: supply, count: 1}
  - {type: MomentClosed, character: {id: character-4, name: Jenny Stevens}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: kelpellpell taljortal kellorver, value: 6}, {label: A2, kind: achievement, origin: bonus, author: 0, text: ithfenquen verashral goreljor, value: 4}, {label: A3, kind: achievement, origin: claim, author: 0, text: quentalos ithnorlor verdunquen, value: 6}, {label: C1, kind: consequence, origin: stake, author: 2, text: corwynhal verjorgor kellorash, value: 5}]}
  - {type: Moved, from: supply, to: character-4.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-4, name: Jenny Stevens}, changes: [{name: Reserves, by: 1}]}
  - {type: ClaimFloated, claim: {id: claim-7.4, name: blushing}}
- entry: 77
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - type: PassageWritten
    passage: 16
    seat: 0
    text: |-
      sorashsor ithhalyar halverith
  - {type: MomentOpened, id: 77, seat: 0, active: 0, character: {id: character-4, name: Jenny Stevens}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: gordunjor verkelsor sorgorel, value: null}}
  - {type: MeansChosen, character: {id: character-4, name: Jenny Stevens}, means: {pile: trait-72, name: kelyarmor pellithmor ithhalyar, core: vulnerability, coins: 1}}
  - {type: Drawn, draw: 12, sides: [6], faces: [3], proof: add0c9723e584ea7c3e6986d09bce841dd9da94abc657371536c98faa1cf911a, commitment: ec3e99eb2b4a431a4e30cd9271e8a48465614effcb7930d0985894a7a61d1c00}
  - {type: Rolled, dice: [3]}
  - {type: Moved, from: trait-72, to: supply, count: 1}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 3}]}
  - {type: RoundOpened, round: 1}
  sealed: MLjsnJPQt/C1QjSccGk1ok2+vkz1jhEBJkwPggEOeIyXKo2qVk4Jxm73w/ayqqWE6Aog0c+5t421Rpkhod///rb0zFUqJseiKOS9UugqHcQ2vZW3XgQcuCYnXgBZ593rUPgKjMD8Wpoorp03KKHaW2/HOMf5D7kt2sNmBWdhbdWZhoQnFE4MaIyqRwY4EWWgyuclHlFTyCMAgz0cA4euClz+ZIlC1hwj6T8IVp1Udj4sEgtbUapu+YtEvx8+2/P1rTJPDlcm8IBu//PQUBE10zD1oHiHoIFyKa6c8n0wc5Ug1EcEeulcfKc6Vqovg/F0k9HWgsaqdAPbZF0TidkEOMHJMogk3ZWkoOxpjjLNsoMmfPbNmnJPSlCvrYRl8vsrIAsRpXkX4Gu/r5ARFYJnNrJQjNmXtWGDroGPqV423jQTE8OSz2osrSNssmcr70TfFfStNyY4xeJyOVW0LKuwNhdeMY2oHnWHXuLM6fUqo25pz+aQoJr+OUoQ8Sh/Ako+8IDxlJuYewyJVdsw5upn3o8XzD6gzbfLYucQ4Htox02HuBr7MdHodjammqCF5gNmfaEK0YzmhVheZmPbM/fTh3NimDLwrOy8uU5/8zAeWs4kol6zzuiw0fKqAQ00g+MghcxLfySCIMG06jKdC5Pz0LMA/X6JIjHxVGGnPLNimDMLtzUAomDIEfRN5G6SnP2kwwshizQ/KGNuk105
- entry: 78
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 2}
  - {type: GuideHeard}
  - {type: MomentClosed, character: {id: character-4, name: Jenny Stevens}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: gordunjor verkelsor sorgorel, value: 3}]}
- entry: 79
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: FellOverdue, seat: 2, ask: scene-1-31}
- entry: 80
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: WentAway, seat: 2, until: null}
  - {type: GuideChanged, guide: 1}
- entry: 81
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 17
    seat: 1
    text: |-
      yarlorlor ashveros osashver
- entry: 82
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 18
    seat: 0
    text: |-
      kelnorjor pellulgor noryarnor
- entry: 83
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: FellOverdue, seat: 1, ask: scene-1-33}
- entry: 84
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: WentAway, seat: 1, until: null}
- entry: 85
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 19
    seat: 0
    text: |-
      kelpellul kelyarnor ashithbel
  - {type: MomentOpened, id: 85, seat: 0, active: 0, character: {id: character-4, name: Jenny Stevens}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: quenelver yarmordun jorverul, value: null}}
  - {type: MeansChosen, character: {id: character-4, name: Jenny Stevens}, means: {pile: trait-9, name: cordunmor pellkelith sorgorfen, core: secret, coins: 1}}
  sealed: pz9bo/1k5+gG1qAEmdJFUpt208lv5lJatxTinHpOlFgf9nM+/pCucif+5k4oaoANlxUgHCNZAELTk5WVMrie2EDMpZJNjvEIvUVgArctYyNAorDSsKDLFLq9UwfvM+9m7cMIWreP5E6PQJuDzKUlsfv0fOePJ7PBzYev9YCDdmKb5ilbe5fGh/+zBudLhi6xPYFU5hr2YQkEkQySOCvJLavObsZNrHsbGzLF7N2thu9MC//shgJlSKfcnH9hMejUKtyxZVgzcIePg/uPAbGl5i7A055wwsQw8hWxw/4nqdmORRO3fKemNYm0FHLSkAPKY9zvOx8x7QKB7ERe74qx/qy6MPIlzpFwFANbeBcmrx3kY58wLdxD4PAb86W4IGB75O6LXCl13HgOIZyWRR6+bffV1TaUzGrzM4GkeBCsJRgbh/KdBLRgkXqZ6myG6pTN9dOm0Hu6niNrXWTJ7Ov0T++xNUQSTcgdWffcnNSL6qwI+FJmw/ugT3ouRMEwy+3UdyNAs6+H8FGy6PC9DPJkBx+MUYECqPg/q5qNd2n3H3KtK1CelIyZ0bk6IsX+OP+iT3BuzCMClOlL+Exx/WvEyWC+XI1OwUc5fYsEQot5kC8Dgdl5EN6U4lJ1wQBMy4bjfDeMF5h1/yHViZl5SlyXkGm4WzC4yQ0FvCfyNOoqnbcrNFMrjDQU8Ph2MuiBxh6hM5eTYyR04xrBe3zq
- entry: 86
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: FellOverdue, seat: 0, ask: mend}
- entry: 87
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: SeatGiven, seat: 1, name: ithwynyar quengoryar jorulhal, was: Ben, entry: 87}
  - {type: Drawn, draw: 13, sides: [6], faces: [4], proof: 2631742935c56c3ef32602f8ac3af67a7e4cab6e2881227552d9137acb9107b9, commitment: 9a8551709b6ef893731c9a213744b376686884b64e55023b969eeaaa7bab99a8}
  - {type: Rolled, dice: [4]}
  - {type: Moved, from: trait-9, to: supply, count: 1}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 4}]}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 2}
  - {type: MomentClosed, character: {id: character-4, name: Jenny Stevens}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: quenelver yarmordun jorverul, value: 4}]}
  sealed: 8njk2D09KNfmbTjspjQou3mkMJvVb566vfGfzurljDyk7fQjvNMzUKsmFr9PmdSXS0//Z3UBSCCsgQeIwAiZm5YkDZrovIu/I8xSHWzT/zKDdJ9gFRHiEH4hZFiy34m5DW5b3gfb144dzc3kziXBygwXWeZUxzjRHPsmAlt9F7osbDgdjhlUd/+epWZWhak6L9fro/2MAHJxZLz/Or/YbiPpAewBnkPNLuV1Mj32GsHkc6lKNwOJwFx10P+IaZWmtHFYwRGt00vqenJTJOaEG9Tw2x2KPuMFDQnn98bO7PLlsocQ1wBpAHRw9inWexSdjVnkwIJ5+YGsyZ2aySzD78Xw5HCnvgxZLRHrydGse5+Q7mMnUiGLifrUMYLhvuAuZFKbUkQpjsMhx46ycNi6se6VlI7Mm7LfzYeqOk+ikPzu6cCgD4QeMWgYWBQdv7IQ5TjACAI7WoZhU+HYiBfyAwgI0f+TboL/DwhTUW4jxa4J6geY5d/KTQKoZPfM7UIWRbk1Y5fKxzBFy2LbL8Z3Aqq+aNK9+wQVxgSeWSMJxyjNNjNAPYcpfK24nnR1zXQMxKuHAlRGjAmnc6TzrZzx4clJOV1mk5ZbFAGwJnNOdSDOSPHl9lwHWfATx5OEl6OHhYrAnQ9Y16QNEcKZoyRqclSMWuXbpYq1YH0T3h/0ODBO2767WpagFWlgYiRRZtIZrAG1eT5EvNgfDSSE
- entry: 88
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Joined, seat: 1}
  - type: PassageWritten
    passage: 20
    seat: 1
    text: |-
      wynyarash quenosos fenkelgor
  - {type: SceneEnded}
  - {type: PhaseBegun, phase: consolidation}
- entry: 89
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CameBack, seat: 2}
- entry: 90
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Readied, seat: 0, ready: true}
- entry: 91
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Readied, seat: 2, ready: true}
- entry: 92
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimTaken, seat: 1, claim: {id: claim-12.4, name: Children}}
  - {type: Moved, from: character-12.reserves, to: claim-12.4, count: 1}
- entry: 93
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimTaken, seat: 1, claim: {id: claim-7.7, name: Sibling rivalry}}
  - {type: Moved, from: character-12.reserves, to: claim-7.7, count: 1}
- entry: 94
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Readied, seat: 1, ready: true}
  - {type: ClaimLeft, claim: {id: claim-7.3, name: Alcohol}, how: discarded}
  - {type: ClaimLeft, claim: {id: claim-7.4, name: blushing}, how: discarded}
  - {type: ClaimLeft, claim: {id: claim-12.5, name: midnight walks in the empty streets}, how: discarded}
  - {type: ClaimLeft, claim: {id: claim-52, name: sorfenul quencorash morithmor}, how: discarded}
  - {type: PhaseBegun, phase: confrontation}
  - {type: SceneCalled, number: 2, active: 0, guide: 1, mustReveal: false, surrender: false}
- entry: 95
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: SceneNamed, title: pellosyar taldunyar kelvernor}
  - {type: ChapterBegun, part: The Confrontation, title: pellosyar taldunyar kelvernor}
  - {type: SceneFramed}
  - type: PassageWritten
    passage: 21
    seat: 1
    text: |-
      dunhalquen morkeltal talithul
- entry: 96
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Bolstered, seat: 0, what: {id: trait-7.2, name: Afraid of Men}, coins: 1, cost: 1}
  - {type: Moved, from: character-4.reserves, to: supply, count: 1}
  - {type: Moved, from: supply, to: trait-7.2, count: 1}
- entry: 97
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 22
    seat: 0
    text: |-
      lorverjor sorfengor talelel
  - {type: MomentOpened, id: 97, seat: 0, active: 0, character: {id: character-4, name: Jenny Stevens}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: osralos fenyarbel verelos, value: null}}
  - {type: MeansChosen, character: {id: character-4, name: Jenny Stevens}, means: {pile: trait-7, name: Eager To Please, core: vulnerability, coins: 2}}
  sealed: oj1QHHZ/i4cOWS5cMenxn9QYbaHfbk7jamJoUx8v6Tjb86jKxW9vRktxLDGowKqOxgkFfoekww11DG0kEXIS3/hPmNlf/acjBN4KFNrlhEpH89rQXNkvm6oF363TwV1FBqNH6+8WUbHQvDyTtstvvDrKd6R2fXC9vS7MMr7YrqBjglU2MJ/1XUgui/gjzA4yatU7O9YUkXuxNo8FEcyzKOZORmaejjywaLeCtT9nKz0ynpVgB/6iv8ZYMvMIhEeBdkxaUvo8BRNwD32W3zq9qLaTG99skytyc+LOhinr8CHbSU3vhZB58+WDwxEovbhZNOJeiaqIYy5zF+C+EW8su8GjPAh7voQWmW5qentfVAU6jJpGn080rBrZY2X3pLN0hf4NnybG2rgoF3pAEPm30lWb2oMthRsPRKXJsAj/WwDJ7gy/wqPqjGmFLiN6PRjnu5FkDJvdapm9X1cQ/+87uPk60F9ThCNl2dZdOvq6gVwuocufoBYn53uHiLv2v+yT18SyhIKkV2GgMz8L08mJElfAmVqhJqUuq67Jc8IA9tFr/SKML8r7zlo6/kBep6N4fr15hnXErDRFCpxbxD7cN/j1mhY/5bYXZikCDSXQJJX6ZFTUbqv94ptzWN8Mo2smVQTAvKwt+gsNhYj31tzAXtwYPBe/6tvJBiQ2IXrp/fhr8jWkD/acwuF47jKttW6LVwIJihO4tJEeIhqk
- entry: 98
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 1, text: quengoros ulmoryar sorwynbel, value: null}}
  - {type: Drawn, draw: 14, sides: [6, 6], faces: [6, 5], proof: 50a5b077385ceb2c45430fd85f350d8db79c29f7198c2e460dd63979355f5425, commitment: 28ac72db5b1618c628def5725811d2535b2cd890a867eb96bdc5843d06c82df5}
  - {type: Rolled, dice: [6, 5]}
  - {type: Moved, from: trait-7, to: supply, count: 2}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 6}, {label: C1, value: 5}]}
  - {type: OutcomeAdded, outcome: {label: A2, kind: achievement, origin: bonus, author: 0, text: null, value: 4}}
  - {type: RoundOpened, round: 1}
  sealed: NHosNuy2lUuV1OkG3ttd2Xh6t0Ra/lJRtpWQbelBNLx0Tq9r2E4goK7tdJWtyqX1Zc45fBBsPYNqo1lACb4rO1W/A/0TsEadK50HKf43BKIoydZ8Y1V+HBFz4E3XK0MZXTt4gpJBdYyYqncyYM93q2/mT0flyr1d5b4bcHv9mBM5XBWHGW3YsmRrsvTISbnh6S1o9YdYD6YtBl879iA6BZU6cJJyuuEAbNw5HTmxKqoZgYT5JaYMfIF8wyKXek5qFIDxVZfrSm2h6DTDSiaSfOCZiYYzUXH0eC3LJc8LESquHfuCSYyTMJgrJvxKgTnwUlw8v8pKlN/N4IuGZNUlk/bs1hYy23Rx1tZlAJLacBsAfmxsuGtr0ULxrCB1PbFs/UVf1H212sfdWrDiO80Z8IAw8WVuWMMREpUSzcsZkB5cvL7rKEHx7J71K6PYSSCgZzAdT/jiYseksIATQn69N6DsEDSFhzkM5pvfJ40+zjJraD7LKzdDaqxCKLzWd4bVbTxIAFhC3buNkGWjlh6N99TqS5lEPFMUh5UnB9vr2JOfcuklhG7p7rRCLFhZRZCopA9/Pu9OvMDj0DC8sGHlfFT6Mmg0EYmna+0Ok5ycE4qwxlySsfpGeU8Qg5H48o3VcyXrY6DwBK7KGvn5vcLDQ9Z59QdwGSPdIEOP+Gy+Xnlml/nrN6+YZHdQBlQ1U93/TBEZW8vmTeAIMwr5
- entry: 99
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: A2, text: mortaldun verashgor taldunbel}
- entry: 100
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 23
    seat: 2
    text: |-
      gorkelash norlorgor cornorfen
  - {type: ClaimSacrificed, seat: 2, claim: {id: claim-7.8, name: utility knife}, coins: 2}
  - {type: Moved, from: supply, to: claim-7.8, count: 1}
- entry: 101
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: PassStood, seat: 2, scope: always}
  - {type: Passed, seat: 2}
- entry: 102
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimUsed, seat: 1, claim: {id: claim-7.7, name: Sibling rivalry}, coins: 1, effect: {does: set, label: A2, was: 4, value: 3}, how: ithwynhal yarkelel yarquenral}
  - {type: Moved, from: claim-7.7, to: supply, count: 1}
  - {type: Passed, seat: 1}
- entry: 103
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 24
    seat: 0
    text: |-
      yarcorkel yarsorjor haltalos
  - {type: MomentClosed, character: {id: character-4, name: Jenny Stevens}, by: 0, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: osralos fenyarbel verelos, value: 6}, {label: A2, kind: achievement, origin: bonus, author: 0, text: mortaldun verashgor taldunbel, value: 3}, {label: C1, kind: consequence, origin: stake, author: 1, text: quengoros ulmoryar sorwynbel, value: 5}]}
  - {type: Moved, from: supply, to: character-4.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-4, name: Jenny Stevens}, changes: [{name: Reserves, by: 1}]}
  - {type: Moved, from: claim-7.8, to: supply, count: 2}
  - {type: ClaimLeft, claim: {id: claim-7.8, name: utility knife}, how: sacrificed}
  - {type: ClaimFloated, claim: {id: claim-7.7, name: Sibling rivalry}}
- entry: 104
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 25
    seat: 1
    text: |-
      taltalul jorsorgor pellfenver
  - {type: MomentOpened, id: 104, seat: 1, active: 0, character: {id: character-4, name: Jenny Stevens}, target: vulnerability, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 1, text: kellorquen beldunpell talgorwyn, value: null}}
  - {type: OutcomeAdded, outcome: {label: GI, kind: consequence, origin: give-in, author: 1, text: Jenny Stevens Gives In to the Vampire, value: 4}}
- entry: 105
  sealed: gnJuEYRRf4TwZA+CmtRvuI1RJ9OdPRp0HIxwrF89OxfYooW59tHgzevC8IhlYbyiQJHe+0t+c22rlc9tqQHTlT1ieHYeIc3Ijua1eaehngh+BPKQFQsIrAH0uaIgeZv1+Fz1mGCpS1RgaHTVu9axF3lYSLivu+V6pilGvLFFEZCmLvnBzIDBY8u09NhL7CaVNXeC/DNnGlahQVsQf8kSgra5x7hGXZ9mHOKjJUk58z8UgfxCseQnrqmKxxntEwhRgb/7E/F+fb9npXyfRzgAs8ce0LA9lEN7fJh9m9M45oOM5gZ7dYnnS1BaQpHpL9Y7kmcCM4maJl1CPZ9VvxAXgSBm/nU69MDtRBCDXtqKgvoK1XZT2icp3/Dq6qpwhEKaR72WbUMrebjpPf27NE2ssHD8ERHvQPKPm+AntVNrFDbMQd9+Z+BQTPA2CZBvT3YYLTxUQOJXza+dD0RQy219QYDmPp4hq2UoZSz18rFoRGFWIIGIQndnMS/6N38hPnB9K99gqxf14S4TvCPJioI4BpemASju0jq3gQiUadvcZKDH0mbrsz61sCFzCe6SYE6Qe3pagbzK26by73lFFhUKuQI9fxY/0lu3y7ZlfdzKuPXAvezxvc4MQkhvGi23p7yMr9hI7ZGEl7E9yV67AMdqoNWvhVtM8w40TEzSl8/gzot4Kt3PY/G5oQHz4f7U5UIKnk8y8Uxg1ncZNhJR
- entry: 106
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Objected, by: 2, author: 1, target: C1, name: kellorquen beldunpell talgorwyn, gentle: false, why: talithral verlorbel kelnordun}
- entry: 107
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Defaulted, seat: 1, what: the objection lapses}
  - {type: ObjectionDropped, by: 2, target: C1, name: kellorquen beldunpell talgorwyn}
- entry: 108
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: MeansChosen, character: {id: character-4, name: Jenny Stevens}, means: {pile: character-4.vulnerability, name: Vulnerability, core: vulnerability, coins: 2}}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: belyarquen belgorbel verbelral, value: null}}
  - {type: Drawn, draw: 15, sides: [6, 6], faces: [5, 3], proof: 3c846119e2a9484a2838c19fdd46c3f52f7416a01943b0d1d6895178819001a8, commitment: c85e916e9a4d4d4acd939a09a6dccf6391e5f13d524fa4a603a76e1bf9234c75}
  - {type: Rolled, dice: [5, 3]}
  - {type: Moved, from: character-4.vulnerability, to: supply, count: 2}
  - {type: GaveIn, character: {id: character-4, name: Jenny Stevens}, how: drained}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 5}, {label: C1, value: 3}]}
  - {type: RoundOpened, round: 1}
  sealed: PAW65hAh3eyVRCBXhrcljbO7R4M7J1ZeaO3DkKRLLhcEbP9RUe3zH48y+8ADaXLwbyQ0maB3zrQIeV48TtuY5uudJyejY259a5GBA6Dm1OFN1w5qis5V+PSOII2rukSHUR0b+h5Bd5AOK3uDUiaskWs20/rwQIaellMwBDIn7i9hU9h3fIi2y9hpn/XNNJ4dbq0hJxo2qJ/BUtypOi1ikvNGZdMy19a+Mv9Z+AAWguUV7DNrkIJpEONbzK/wRILAAh2z6P1piTx17Q4x3mO6e/J8MUkP65vd7TR3+vP2d9+uxzgh/n47JeF0Zy9BB0wBLl7vg8hJ1+pgnf9lR+ooE35OcXtk+iZW8mEky6Km1pjYRvLxuybJYhDc5yuvTiiVsAqJj5MVC2P4Su9i/95txhvIWsp57d0RR5CVLVNAof1uHjuBeo3kkixhsSWk/yJoLdITNJCGYycwYS6NCqBcc9Lz6Z8Vs9g5B8BZPk7HeK/90AR7HWm6yL2VH0Xk6Bxh4AG7dK0BugjmktoXAmcBXqDEh69YvhN9uLFR/3UXxmIEHIy0uCCWk8/hepVjvZWHy6DS1CLZ7xvSMO2R2KfFTBM4c+vi+GVWgAhW10Y9YswU+6kfbB29cdKYFMtZHbf5h1FR6XNOjGXpvIGQC+gahTurzuzcxMlzeRa0z6gwgf76W7t3K8COKocLLbilRGKTv31KrhNTXrr/JdAn
- entry: 109
  sealed: vVXjNLdmxDRxskBZvFD4pOHZ0fL1+ys+w+6EixpHPiEmgwLiA1KESbHlucQX/OB3iOf1/Gx+l6PgNjT4xROj7SOsOP4tNEH/R+F4CeaEfFzmJXhV422idpHe7TgIPofknrfLfCSstLcZOpUZz7CkWZZ5sIathDoiVTqjPwG0agL+0cTrVTO9nx+72wf7woIMGWaop3PRqI/S+88K9Co/OAT0PElg7JGUURXqE1x9FJ20DRbmw+fQVR+DGi1HUArxuTWNpMA8tjMZ2S+CPsAKFLBa7FIjJYF+EGd90LYiQexOBhDrcw3m7niqzvucuSkRUu0mUYuw3IuwPC3DxJyQDBAfvQS60tK+Dbvz4nhdp1KYV5R3Zfb3m/Fp7l0tZjqlLNAq3DQrUMqZ91PWxxdoslj7mdr41OrSKTrNMpCJLvEtgTYgCijeqbzcw5iY7PMUHfWICK6hP85yH14FNTAIu8+NeAnun1k5bC/No4fnUVuc+JzULmrVVTB17opWbxEncRhiAkrLomnLoe65Red5aRaNRgr4Cx0Hh+wjXF0ZbVQ8DF/4uAIrQfEBGLLCYZbTJrKFpO8frzzClPiWRq4JNSJR8cDBEZWrIeDqr2+i9OWrnSOETHUeDy4XUMdwaeHtce+c+QiKIF3eEYtsLghx4CxElMcRTG2PasV7usZLiDXYPMgWeMLXEMvUhog1TgN2jvaI8Hsby5TpmCg5
- entry: 110
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 26
    seat: 1
    text: |-
      nornoros elyarlor quenjorwyn
  - {type: ClaimSacrificed, seat: 1, claim: {id: claim-12.4, name: Children}, coins: 2}
  - {type: Moved, from: supply, to: claim-12.4, count: 1}
- entry: 111
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimUsed, seat: 1, claim: {id: claim-12.4, name: Children}, coins: 2, effect: {does: set, label: A1, was: 5, value: 3}, how: lornorver kelmorral coryarver}
  - {type: Moved, from: claim-12.4, to: supply, count: 2}
  - {type: Passed, seat: 1}
- entry: 112
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: RoundOpened, round: 2}
- entry: 113
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: SecretReworded, character: {id: character-5, name: Colin Ellis}}
  sealed: 5msZ4kDfu9RRU4Oz/8frP/+AA2+YJ9IgiPMiNwnVluoz+quXLSwDvuwQdzIrA4FWuyhABdXPyiOF9FcUnAt7HRg8WjENMbL5sZgqS41GwvW6ZHqhjwxAXF8vSro2NZ13N8XAxT9613DtnzKoPVw8WdSgYF8/Mrcc/xrxE+vsErapDBRjmXIUeCocXCc0dMqTufo7wBYZzHdWniWrzA38+3to9hES3rSQ7vLkUI7B3gisxBeMjxThUGMrCz3JcaDZu2UMMnlaN0qmPxXKgxEZc/QcPzGUttFGVw7Am2tO87YZdj4SdzF8v68Rli80NVbIqhITDRJw2FvV858HN/PJGzxkI9KGIYD2/gEtjAgIZsmRLcWqLuSIrOUGMZ1PfX+BaxwZ3MBW57DBi62oLrc4f2UbA4f8Xx6r+q9EYiC/oIAyqF6UjyaJsSJI7B+gRws+Ll9yxsWn2OtABqQ/65bziI48igxtAo5CAPtldlJNqoUtygzUBaQmQRGKmhEZMlX4wJpdkv0iBF4vktRTHqFYukepVtlf4+4ztMCCw7x0cg247RCjlYZMZcuiJ0KAQ/HIkl8w4D37AtMPivU493FsEFbC5imF/Kgu5oFhzsj7HKz/aPb2MpQ7PTARc/Mrdncc0Xpu24lLH+2qT++5oN/DF36LcHCDoOXw443fo7zaI6/C0ZJtxil8Bc961U1OHkCg8qCMq+Q086F9DXlL
- entry: 114
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: WentAway, seat: 0, until: 2027-03-02T00:00:00.000Z}
  - {type: MomentClosed, character: {id: character-4, name: Jenny Stevens}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: belyarquen belgorbel verbelral, value: 3}, {label: C1, kind: consequence, origin: stake, author: 1, text: kellorquen beldunpell talgorwyn, value: 3}, {label: GI, kind: consequence, origin: give-in, author: 1, text: Jenny Stevens Gives In to the Vampire, value: 4}]}
  - {type: Moved, from: supply, to: character-4.reserves, count: 2}
  - {type: CoinsSettled, character: {id: character-4, name: Jenny Stevens}, changes: [{name: Reserves, by: 2}]}
  - {type: ClaimLeft, claim: {id: claim-12.4, name: Children}, how: sacrificed}
  - {type: SceneEnded, putOff: true}
  - {type: ClaimTaken, seat: 0, claim: {id: claim-7.7, name: Sibling rivalry}}
  - {type: Moved, from: character-4.reserves, to: claim-7.7, count: 1}
  - {type: SceneCalled, number: 3, active: 1, guide: 2, mustReveal: false, surrender: false}
  sealed: 79dBP/qcx4rpYfcVHkeDwLsTaCVO7ggHWiSkhNEY+4byS0Q+AIXiBMUz56mcV1Jm/gE23aYGV0Gou7DcQgYAZcyYFafTKIVZU00v9dwU7Vz8sfumDl0NGlUVoRGQ2rgGdfekhHFnyn0ujQ5B++trUGYCEiZOiSlstnLhXN3cdeFqoJvUSA3USY2AluakFwrbjP6DsXANts4/bUD1YlwU2Vv8IWipd95tie8n06eHBOC7CBF83cvA8+VobhJx3egYTU38lphK5G5eJ9nsfTgA/DujW/9Y3hu4Xn5ROcT2k9GN7H+kAnka9MLGzV0LVlxpyM1/uJVGP2qh81JdH+fAFBxalItOTVurvEh++HuYtMWmkv8eXNxQEB7n1Ka55BxqPT1lbbVTib2CNoNUaPeqIPSdIzjhmxilOlnk0WVodUknBmwf+tR0GZJZ9qApMKFDwpJFTkXjbEhzbtOqrE9v9pNjD5MPlV1ZNh8jMnpmbI+qJxn1DomqJAsxKMYz0s/Pwb0B95U5iRsITMmiM8rPTFG27S0M3nNlmlBxK9xoaPzE02iaeaNxCKNrt8rtEil9Yedy6PAtQyGxL1pkMLWL2GkhKMRp9+/LpMcs7mfVUlPyqxS8u6J+ZXHcIziKnBpbYvHrTg/CQxaHUXQmL84lYYnbIbqXUsTNlQVdOKFhrXoCzTHjo0n6Faci09f/pK2AJOs/jI/gHqR2BURm
- entry: 115
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ChapterBegun, part: The Confrontation, title: Ruby Goodwin}
  - {type: SceneFramed}
  - type: PassageWritten
    passage: 27
    seat: 2
    text: |-
      fenlorcor osduntal osverhal
  - {type: MomentOpened, id: 115, seat: 2, active: 1, character: {id: character-12, name: Ruby Goodwin}, target: secret, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 2, text: vertalash wynsorral ashquennor, value: null}}
  - {type: OutcomeAdded, outcome: {label: GI, kind: consequence, origin: give-in, author: 2, text: Ruby Goodwin Gives In to the Vampire, value: 4}}
- entry: 116
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: MeansChosen, character: {id: character-12, name: Ruby Goodwin}, means: {pile: character-12.secret, name: Secret, core: secret, coins: 4}}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 1, text: eldunul morjormor sorlorsor, value: null}}
  - {type: Drawn, draw: 16, sides: [6, 6], faces: [2, 3], proof: ec6d0e465a38b01ec1bd800ea9ec3eb97eea90d442813bf0d36e76c65ac6abd9, commitment: cc16c5391aecb1e0af52986c79d844cb8303c5329da0a825d7dcb28fcd71d381}
  - {type: Rolled, dice: [2, 3]}
  - {type: Moved, from: character-12.secret, to: supply, count: 2}
  - {type: Assigned, seat: 1, dice: [{label: A1, value: 3}, {label: C1, value: 2}]}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 0}
  sealed: UePCgSCmAlW/y0E4mJSsCrtvmnbNe6iLm11UezDYOknLlNOTnh9e9q0IToiE6nHLHDZSAPzM3k0gBxdd0lbeMnOyuWYecm2lCXSpMILZfE/hFrYSa992S+Y+FAck+wurIEt99zzmeWHKgR0c/bitmPfdthfqlvBgu2M9xPdqcTaYKAeh+k+yvh4uyfXpNkSCc+7+KApeAxK0WlAc5Xmb25ty+u5r6HPQO/ZKmZ+KENsB5R2gKugf5KJTL4+x0QjvySa0gIw8bifI5wryRh9IZ7F5qCL7wpnqgs97PT6bIQB5JF1YxC6moJaK/RVU5fbb9icyEQo/LLvNqVVtawCswlRFtkPTzBs4pkx06xz6iVej8PWWI8hIZCY0FZ9WARGPwIeST8H2WsRGYJGjBBfFI8yktbkyngXKghJyv5BA1H40cExDidPTb6xo14znQIFBXV/raDofOlD4O8yFw6kLJMRHU2ylj9yswTNBQZRLK6Q1HJNoSfJc/mmnsr8M3LRmcyJVvAbeJfyBqmB+mS8aPM7RoJra211sCKiC3sk7RNgJOO4Ltbw9arnBYkkHxZw4dcRV93bVXRcc+0kHHC2mERnAMD5jUdwbq0aUYMWozNSIUQCqdJdZs/V3gr3eXfdI/1IEeoCfCQBxxDEKFklqfn9z0ege4CVgBrXWAUO5I0HTckoIdYkDy8ZJcFxQX6KK1BOAKrf0F5Im9heJ
- entry: 117
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: RoundOpened, round: 2}
  - {type: Passed, seat: 0}
- entry: 118
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: SeatGiven, seat: 2, name: Pat, was: Cat, entry: 118}
  sealed: lSeh6sDOVcyN1fJU8Q/fsQZ4NyobtMNzVs8YCMRNi+pz2sXhCBTmodKZibiz6FFJ2rnssvi8k631ibIdWPexmaGlX/r2Ma+2v0ASSaItl6DSB57o3wVk74I3f79Gn52jKX8ecccoQsWdALUzw0LgQh96b8fFn0nhm9GQb/YlfeGs8knB5oBk4f9KuV16+pxug4lSd2oEpGwcsoRY+rXNFOIILgrVow4QPFdtePLa8td9WYCWKguh7729zvn2FOG0rSJscUYKxghSTZJ3MnMXdPGnA+ykzUXNrLI2087WKy9unHS4PngYzRlJjaAAbAo+8HbOgB5MZZWgObZK4gd88kUdiM1/t2XZZks0gLQwp1pKXpJ1bidjDz/xSpc+Rp1QXXAWaOcBqQCsjpOU1KoT3W252Tje68iBg2REYLH7BYOcdLhTaQ/kbiTrKPv6vY+DVCpJUyBZb+wDmtdANBivLXoO1gd1+rA4Lo3Dr8swhgkYrtg4W3HjC+NnrGuiHeX8SlS9qM//RXIFqbMNtCjRPUsifWkmH+DQ0UFQqjHYJ2DGISYaeJ65QQQ/EFMY8LE7OY8mn3DmEh6jLaFbWy57K4AvSyrdlOneWLBg1ETbzrQzbqje84Y8VZluKgh1rpysByxRxARL2sKDxwqP+C6FzW+5EpVLExLy4kY3evsD+zMD9qd/S6MRksng//KIdMEutECf+u6pGxPYmjV+
- entry: 119
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: RoundOpened, round: 3}
  - {type: Passed, seat: 0}
- entry: 120
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 28
    seat: 1
    text: |-
      halyaryar norverash halmorbel
  - {type: MomentClosed, character: {id: character-12, name: Ruby Goodwin}, by: 1, outcomes: [{label: A1, kind: achievement, origin: stake, author: 1, text: eldunul morjormor sorlorsor, value: 3}, {label: C1, kind: consequence, origin: stake, author: 2, text: vertalash wynsorral ashquennor, value: 2}, {label: GI, kind: consequence, origin: give-in, author: 2, text: Ruby Goodwin Gives In to the Vampire, value: 4}]}
  - {type: Moved, from: supply, to: character-12.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-12, name: Ruby Goodwin}, changes: [{name: Secret, by: -1}, {name: Reserves, by: 1}]}
  - {type: Moved, from: character-12.secret, to: supply, count: 1}
- entry: 121
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Joined, seat: 2}
  - type: PassageWritten
    passage: 29
    seat: 2
    text: |-
      coryarul yarfencor yarlormor
- entry: 122
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 30
    seat: 1
    text: |-
      ashbeltal ososgor duncorlor
- entry: 123
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 31
    seat: 2
    text: |-
      vermorral elgorver fenraltal
  - {type: MomentOpened, id: 123, seat: 2, active: 1, character: {id: character-12, name: Ruby Goodwin}, target: vulnerability, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 2, text: quenjorgor gorashpell soryarul, value: null}}
  - {type: OutcomeAdded, outcome: {label: GI, kind: consequence, origin: give-in, author: 2, text: Ruby Goodwin Gives In to the Vampire, value: 4}}
- entry: 124
  sealed: R4XZzDv0uNY4a9yj7rlWNaJihbCZsF9+uE8J4wBKoYTZZPXcLkmsBzIGAlmQ09ZO62WOQZyLIf/xvlCO8dHbXiYPGKElnzCwE/0sHsdiVQQpf1b+reuFZF6g8ycs5nZAJQpaQWTxyUV+OCzFGRFrmIhlcO/LykA7tu6ZZFPGq88+Hp/UL8EP5yPZZ1jtdz4g0LjvnvBo+lee7XUmgcSaGgrcMTe/wynkEU5euxjP95Oz/oU++bH0YroDZd9s29SXgoUMcl/69B0b++IQy7W9GdSv9T9rmeldOhqEjSUGy7j+aWf2nW2E5qRdQw62+nUO8vk2QscBm6bWCfLYd2orjsg2BisWC/pzn5bWfl39in70vfwa/e4L6OhjYW1rmJgGOEh72lkdJq3lcZZeECYrH5dCbm8sS8XKMEqF8hxRmYNL+5stQe2u65S76/wA/w8zXVZcqEb0O/K7WwxALPs8BhdpBCAf6Ti5jH77RWJScvugHE+jC7K4XJh0hUVXZSrFJ9rh/HzfTPuvx31RhlfPAbYq2F4zlJzmvCD1gUCGYQ9hpZJLBJLLadZcOTOTBUiWgUa+hhpD7q3TaE8ryWfHTFlJ7r8KnH4HhPTtTTDz16M+tpEMfh58BgzIBmKE5w1nYDBm8w3zugW9st1DIxVMLYhT+m7LMCNn1lX3T+d5zhWxd52L50PzfQsMRo9RkvI329oH3961QNwS8Vxs
- entry: 125
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: MeansChosen, character: {id: character-12, name: Ruby Goodwin}, means: {pile: trait-12.2, name: Motherly Instincts, core: vulnerability, coins: 4}}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 1, text: taldungor osverfen talfenith, value: null}}
  - {type: Drawn, draw: 17, sides: [6, 6], faces: [4, 1], proof: 72aeaea031abaf263c6aa0d42b007ebf46aecbeee1fdd961fc1ec84579cbedab, commitment: d6de371cf692fa6f962a90dfea860bdab39438277a626182aeb97ad621e1c75b}
  - {type: Rolled, dice: [4, 1]}
  - {type: Moved, from: trait-12.2, to: supply, count: 2}
  - {type: Assigned, seat: 1, dice: [{label: A1, value: 4}, {label: C1, value: 1}]}
  - {type: OutcomeAdded, outcome: {label: C2, kind: consequence, origin: bonus, author: 2, text: null, value: 3}}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 0}
  sealed: osmpyCRtPXPNokhCsHvHdbkXvovc2/ZVOqIU1FU6C3sU+j3+Jo2YAkSbk3LO97pEvhrCY21lAt1Em+HO0Ka0pbaM5sN8nTJal07nkxmX9Trby0bDU83i9GQUQCKtJagh+qJCu/BMxGxRJ5QeOhevUPSvUiOA6MhU4hZR+nwEEg9WO64ksTgp5VZIKi0Vbj6szSqYz7eOSUyAmGLpt2wVKipw2OgMTnGqicCirgww9tIg7ScX0Diw4jVoLo1+XMui0VP2KIvJh7xGxMDwW1Ux4KbZMun40SiqwMVFt/Q8kinTC42A5/DktIOgnOc5rcYSaxvpvBUDSPf8kFBXI3UtlgKHbfLNDI5K08hy5+KtC77XqVmW6xX/2JIwZgerV4TmmpWjpPO3Xerb09PjWz8gRNdeXrxdFxDIc9HZW+Je6TduFyWKG1V/V9Lw7/f/Au3GhOA11g6BaosYSDAt0Kl4VKt/g5XeyYaG10EcG4OPacg0a9RTPch1ch9wB44saZI9Coi101Xpucf6zyJNlKuEdDezE0IUh+GdySc31ROS3cujSYGhyZ9JwL632/juaCNe53VJaFTaqthLtjM63x1rr+hcFKvC/BvmJgga422tu079uKuryrvRP9Jkj+vkgG4fpbZLHFYlJ7IV98yeK1kZq3uhIwV+j877XPurEVlU+X6xm+lqjc9os/rXD+9yxOndPrAzioU3DsnnOkd6
- entry: 126
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: C2, text: ashithkel dunbelsor ithralash}
- entry: 127
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 32
    seat: 1
    text: |-
      corwynjor fengoros ulfenyar
  - {type: MomentClosed, character: {id: character-12, name: Ruby Goodwin}, by: 1, outcomes: [{label: A1, kind: achievement, origin: stake, author: 1, text: taldungor osverfen talfenith, value: 4}, {label: C1, kind: consequence, origin: stake, author: 2, text: quenjorgor gorashpell soryarul, value: 1}, {label: C2, kind: consequence, origin: bonus, author: 2, text: ashithkel dunbelsor ithralash, value: 3}, {label: GI, kind: consequence, origin: give-in, author: 2, text: Ruby Goodwin Gives In to the Vampire, value: 4}]}
  - {type: Moved, from: supply, to: character-12.reserves, count: 2}
  - {type: CoinsSettled, character: {id: character-12, name: Ruby Goodwin}, changes: [{name: Reserves, by: 2}]}
- entry: 128
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 33
    seat: 2
    text: |-
      ashelwyn norsorcor beltalbel
  - {type: MomentOpened, id: 128, seat: 2, active: 1, character: {id: character-12, name: Ruby Goodwin}, target: vulnerability, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 2, text: sorralkel osyarel osulul, value: null}}
  - {type: OutcomeAdded, outcome: {label: GI, kind: consequence, origin: give-in, author: 2, text: Ruby Goodwin Gives In to the Vampire, value: 4}}
- entry: 129
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: MeansChosen, character: {id: character-12, name: Ruby Goodwin}, means: {pile: trait-12.3, name: Outspoken, core: vulnerability, coins: 3}}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 1, text: dunverral talyarhal talulnor, value: null}}
  - {type: Drawn, draw: 18, sides: [6, 6], faces: [2, 4], proof: cc9db0d188d1510430e16b4daadb292b26bfd925460d7539df77cba1b73a1bab, commitment: 9db52bc69e98fbc4d3b995e2a2dc58a7f36b26c79f00f4eddd0697cd08906f11}
  - {type: Rolled, dice: [2, 4]}
  - {type: Moved, from: trait-12.3, to: supply, count: 2}
  - {type: Assigned, seat: 1, dice: [{label: A1, value: 4}, {label: C1, value: 2}]}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 0}
  sealed: Nv4IvlgYqc89vW8Yv4ngBMwdLCGAZnSYZ8gUWPhhazVGZJj3WFkC+GELOcdBfw9qlIKFpSzNjXQa7AD5kS9ELQhICssMCmdP/X0uZsTvRwgmF50ZFM2eOEl/sWAR54ABmqBUAKK8wxcNwrXgH+ARNMt6F7jWhYsCoWsFTshAQRwUjR6WxL/Wl2qZMMsimlKc2hCNPCaiZL2JMT51j4L4yPzMwgO/NQCNEG7HljfYMu2EtOgrQmApzm17yKV03tuQFQrs0M53AYy5q+Psv67rtjTsOgIY07/puvTd5p5MJCS13/HkyaqDJvfyMSYWXKdhPlE5KtTPSF1bD2ffXMGTPRKPQEuuRsEPCDuR5H5s0i93mVt1bQY/PY1HGzWqwl1MmdX5ReZ2FOIvBAk1sIlNlZ8t0Wbl7N5ZFIfmlRlj8P/yhU+/VyUDVFO6lmU0RvB0Ggn5EmtwzcQa7cECW/L7UCPOGTaDEMvfDRb38dKE0UPs8Big2eCW8sbJ1D96nYV4vagIpVE1li9QBqLsttizh8mzhy9Il+8/5gnl3Q8GIOVwUyu+8PveKQ/9lhSF2xl2CYG41DvcAAsgFRJT1YIbLgfp4fPZJxXCJ3lB/XpHZxUHmvrBZkS5odrOUVP+7yrDDEHiTkS56+U6fv89MTxRapgygs4ejq/hZ8jQnG/zZRQ5uCQ1HwGYMz5XAMgXo9mDzO9tBzIppNy9+BeK
- entry: 130
  sealed: pTAGlJw/IjHC1MnPvVPyWL/ngWMLSvD7BINQJERGARcjhOVmfpBe4TOiLjKLTIfLIvFItrnZbRPvlbW9Gw6BUdO28XoBqv55FTMg6/rpLxvYXgFGSJyprV5+Gz5tPw9OpY1ch0+2FsY2XZ1mxIP6KCd1UlH3wQ4DOhzlWZXkGOY0iyjMwezE/3PY+SSD8yG6gO6e8i81WJnuTKbh6JtCiFgdkzdqtz8uty1jRTdXLF9Myc4XDJGpTpzCJD1nr0VfO9bQBKjM+vACiyH2UEejwQ7jnGxQRXg1U/4RQlt97HXl/BgQ+Q3bamdfmAXMS+xxGIIoQti6VZsKieCz/UWsT/OhhPtrOwf1AMlIgOSwEn/pVeTOHyozx5DeAqAyalRczSozDixKLImPxd8LgUCIBa0kvLR6uE2eEal6oWPJOJaNfR89pP97hfqdnUG6BUgK1dkNwG93jb2LEMM1gawT8bbJTLS0srT4/Ly2iKDVqh+L6cOcBP8x0xkrYfLfMQUpffw/xxDqwpCrratm0UPjHISu8qKmAF8AUAAxNIXS8gia35HWQxgIVVVNPkap6CmDMFNRJYeZvyyBUrjET1gI6kkHMv4aI8Wqlkj+X3WZ2C1L8jM2V7ILAoHj99ZFZ82rHI/LjO+vhYG92RX+ZWgThF/6uUFgKsDOMU8rRtU8pfGGe55soOFqJ8riKRQoWqKbMtWCtv3es3XiVnHH
- entry: 131
  sealed: Yop46W+2NNOnBIfcRuMRkd2YlQZceX1iue7D/XrH3wR8ZHIL1QWaGW+HQCBLHdtz4WyFuFKg+yMCvdmaRVxJdHdgKN87JooQJa7IKPs0bH3Lxe9mw/L+TuNLx7wkTmONBWgsIuVzEGirC862sri5MXz4GCAYJjWCuJNLWh15hKaZQQnr2Pt+cpaB2u1qPrqVyh6bGRMPLUBsaBSvDEu7BFyP+OQgY/EhRXRdFcEiaJ17oD9rRMbEsO2Y5wj6QwVCwSbcTXXzJFG5ZslCvfAAHPuulkbq6FOWud1fuGXyZ0HmXzWjyLwslOqBDJE/zfxDJfrkLSKa33S0sbZWOcuRgw1GC2GgOmF0s1oIV7vtjJimxm/8Fy8akEoO/ECV+zNYFz0dT3Q1+CcCJLjo6UeCWYRqlzcvxOlPdvyq2OOfydTVkq7FSAVgb+sJFquESsqYnc3/cjCFiE/nnIUI6x72oOm8e425q11e4F4FlZQyrVdaZK8PaB03aHGSS4iki5UJw5eYziR8x7WAMt8uUW41Hbf95rglT1Gh9npwuY5zip1/d+s3kICjle0tmt89YqHgPTuxiMjItPMvmjjPgbc6M336lZo7RFSCw9pdIomGGf77WWc0rrpJOuZAQFTbgvS/Mwid5KXkpqYmF52qG789JfZzmsjgDDWrkec0paffWPJWt2m2epUKSYNODHSMlPb+Coj16BsjDAtNHrL4
- entry: 132
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Defaulted, seat: 1, what: the Moment closes}
  - {type: MomentClosed, character: {id: character-12, name: Ruby Goodwin}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 1, text: dunverral talyarhal talulnor, value: 4}, {label: C1, kind: consequence, origin: stake, author: 2, text: sorralkel osyarel osulul, value: 2}, {label: GI, kind: consequence, origin: give-in, author: 2, text: Ruby Goodwin Gives In to the Vampire, value: 4}]}
  - {type: Moved, from: supply, to: character-12.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-12, name: Ruby Goodwin}, changes: [{name: Outspoken, by: -1}, {name: Reserves, by: 1}]}
  - {type: Moved, from: trait-12.3, to: supply, count: 1}
- entry: 133
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 34
    seat: 2
    text: |-
      morwynquen elhalfen elquencor
  - {type: SceneEnded}
  - {type: SceneCalled, number: 4, active: 2, guide: 1, mustReveal: false, surrender: false}
- entry: 134
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: PassStood, seat: 2, scope: scene-4}
- entry: 135
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ChapterBegun, part: The Confrontation, title: Colin Ellis}
  - {type: SceneFramed}
  - type: PassageWritten
    passage: 35
    seat: 1
    text: |-
      belithquen corcorver ithmorbel
  - {type: MomentOpened, id: 135, seat: 1, active: 2, character: {id: character-5, name: Colin Ellis}, target: secret, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 1, text: sorsorgor ralashos belulos, value: null}}
  - {type: OutcomeAdded, outcome: {label: GI, kind: consequence, origin: give-in, author: 1, text: Colin Ellis Gives In to the Vampire, value: 4}}
- entry: 136
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: MeansChosen, character: {id: character-5, name: Colin Ellis}, means: {pile: character-5.secret, name: Secret, core: secret, coins: 4}}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 2, text: osmorkel pelldunlor lorossor, value: null}}
  - {type: Drawn, draw: 19, sides: [6, 6], faces: [2, 1], proof: 63fd7f329c644a9a7eca717ac787162a898d2255bd286da723af202176d401ad, commitment: d29d64431eb5565c4f404c742d1b8643b496ad4a3ccaa42a60fdc7ec75deb330}
  - {type: Rolled, dice: [2, 1]}
  - {type: Moved, from: character-5.secret, to: supply, count: 2}
  - {type: Assigned, seat: 2, dice: [{label: A1, value: 2}, {label: C1, value: 1}]}
  - {type: OutcomeAdded, outcome: {label: C2, kind: consequence, origin: bonus, author: 1, text: null, value: 3}}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 0}
  sealed: Cm4/tczyfyyCAbiy/FPITHNGSnSgplwPeKCvWe0bn1tP4MGZKqfI/3+JmNO6OT/wmwWi1RqSXLjFfT3SFSZX5ejCfp7v4+eH0RGumCrebbSio5BeCi03XJ08X97DyN9BwmGn8igiMyl9nnAmDnQbC5grU3mRL1B5SJGDpo6Y52i9B7557Pri79hii3kpoEmTT+UbX0A9IiPSqwgzJB4xFoE+QSGifNQBKahViNFhAg8oQCTUYagKSWf/Jbh7Lpop4WAjPBubpndw75x2svME9Se8Uo3oZXWMY9DAFbTPAv51der/STHRMiCf5IhJizUoyudPjSvbCZriWv6YvwwAyD/NfjVvpBShfbZVFyItX7uxkbOXNs5yWPFrbRCq+rKm+8pKDaM1ANDtH//AzgXbxt+/luFi4b/hMh3yeq4fRWIbjN/ews4TO8uytnGdnuS7hhAOJmc7MM7bgG9WZgLruLkNPoAEoLBe9P5V6NOr6rjD3dmSb+FmdgjHJQamQfUEbXK1D6GSpBWEYoL3AYSSRBJ/F8hJgjsOJ1CjSaGl2bY01xEvLlgSJUnim9aVs3AERjmK2xvuR2WyNz5To3zoKyNXTw66FEYhmLBuEAdidF0y/fWQSdXgGXcQQN+n43HnuW4JyNdfvqYohE8SDm7mM1rTyYm0NirYHbQM8s3Ja3tQcMDR0lIfKUmynw0TnteVswNAU1h6TXgoivFD
- entry: 137
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: C2, text: wynsornor haltalfen verashbel}
- entry: 138
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 36
    seat: 2
    text: |-
      fenkelos ralnortal talosash
  - {type: MomentClosed, character: {id: character-5, name: Colin Ellis}, by: 2, outcomes: [{label: A1, kind: achievement, origin: stake, author: 2, text: osmorkel pelldunlor lorossor, value: 2}, {label: C1, kind: consequence, origin: stake, author: 1, text: sorsorgor ralashos belulos, value: 1}, {label: C2, kind: consequence, origin: bonus, author: 1, text: wynsornor haltalfen verashbel, value: 3}, {label: GI, kind: consequence, origin: give-in, author: 1, text: Colin Ellis Gives In to the Vampire, value: 4}]}
  - {type: Moved, from: supply, to: character-5.reserves, count: 2}
  - {type: CoinsSettled, character: {id: character-5, name: Colin Ellis}, changes: [{name: Reserves, by: 2}]}
- entry: 139
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 37
    seat: 1
    text: |-
      ithlorfen pellgoryar belbelfen
  - {type: MomentOpened, id: 139, seat: 1, active: 2, character: {id: character-5, name: Colin Ellis}, target: vulnerability, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 1, text: jorulmor belralash wynbelnor, value: null}}
  - {type: OutcomeAdded, outcome: {label: GI, kind: consequence, origin: give-in, author: 1, text: Colin Ellis Gives In to the Vampire, value: 4}}
- entry: 140
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: TraitMade, character: {id: character-5, name: Colin Ellis}, trait: {id: trait-140, name: verquenkel norosos morpelltal}, core: secret, spent: 0, coins: 3, named: true}
  - {type: Moved, from: supply, to: trait-140, count: 3}
- entry: 141
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Corrected, seat: 0, what: GI, was: 4, value: 2}
  - {type: DieSet, die: {label: GI, value: 2}}
- entry: 142
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: MeansChosen, character: {id: character-5, name: Colin Ellis}, means: {pile: trait-7.5, name: Reckless, core: vulnerability, coins: 4}}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 2, text: dunloros fenyarash verralkel, value: null}}
  - {type: Drawn, draw: 20, sides: [6, 6], faces: [3, 4], proof: 3c5e0353fc883b0db0f2ab489a007edcc86c92ae708c088f5f892e3e2d19dfb0, commitment: 77c9f6bf29efef466462c7be50b930a576ecdfa44f4d4f289814a367cbeb9f23}
  - {type: Rolled, dice: [3, 4]}
  - {type: Moved, from: trait-7.5, to: supply, count: 2}
  - {type: Assigned, seat: 2, dice: [{label: A1, value: 4}, {label: C1, value: 3}]}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 0}
  sealed: C3bdPG+a3DL5FIWL/BDSg6nDc4Y/JWUjxlS9mpwbTbzms4X/bfGS/QwVUcz3caQ6Zmt+MUStjplJnETLqOVc6+REbNTf1L5kwAXevM/oqVu8iOnJ0vv7pCqOUC3FzlWMnYSUdcFXDZalmTdE9Mx27o/i6EKLlFRkB9oIGAsfTat8SFTeu8MjU2VbKnTsQ3LzZwwPG8XyO6gEXn9Mr0/AhgamC9DOS4rApWUbSbzyt4TcBZY10MTVZ+WPWAfIOVY9J6QHWRyGDpOQeojnWt/uFeS9IJq3gPqY8LzF/rJzPPrfd/Z2yW+h1fOJnBVjaXUXUdr5TmHEYRNkSyn4/eH8Vq+8VQsEKhgQHuLpjfrxE6TDZwRQXVEazhcOxjTWVzyPYGr2Cbz/0WgJCeyHBvqM4ngOe6aVf3kdTpJNNvhMTeGI9jLO5rXGMX/36FvO6iLFCkvfnefH87DJ4o1xuMqSHlHni8hDhmQuMFSAvyqq6d2doBJJk1BBLpSR6SThTkGouQrSWxOXKE1RqAvjiPNhFcJtBnyMUeFRtbLuG9zr4/kwMSDZguer4YnhSKhKLyAGANydYfHpBUkSNnLLx71D8kML/mMpTDXzH013xwRx6MYYkwjL8DIFKXydQRwbzpaJUn4GChBKvPa8bhco07/PDWSN58zHuRKcJXTIAg0mHjxRsK2PzLNDTvdne1zCGHadn2M8QKmzae5K9kVI
- entry: 143
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - type: PassageWritten
    passage: 38
    seat: 2
    text: |-
      sorhalmor halfenmor haltalith
  - {type: Drawn, draw: 21, sides: [6, 6], faces: [3, 4], proof: d441cb7acccbf015cdc07697bfd4ff01cab909e2ef6183df19aea874943fab48, commitment: eafb70b5b09c4832978b2c31737acfecfe3b27edab3c52cdd8a94a73b46ce03f}
  - {type: Flipped, character: {id: character-5, name: Colin Ellis}, trait: {id: trait-7.5, name: ulnorel jorbelel raljorcor}, was: Reckless, dice: [{label: C1, was: 3, value: 3}, {label: GI, was: 2, value: 4}]}
  - {type: RoundOpened, round: 2}
  - {type: Passed, seat: 0}
- entry: 144
  sealed: vhIzztUzRt17t/KgPZQpClTN1VogBGhAsnYv3p9KuEJHQGSs38/s4ATP5tMTGa+qzdHTUVOTcjHh4YB/66mwmLzfy3HknJI6C6M9tNLauf8RBnMgQSkPhDAlWou8+yfIQvjROtmGR6zpdjXBjP+1D+uQHHl8QBAOVZdDUBThSmnm0OR2B82VbKxz1JhULzUzPClJT7JDC6o8fyaI0MRKVSlCLw2giTNOSgNlPc5oL1cnkbQAXDei1mTCKP9OanoOQ+anRCx72/9tA5Rovy8i+PiM4oECaDB9ef5XcGf7o6oyNlDTZ/Uee8T7f0g9pbWRrfraf/XIxqYjwqLN9ljnAYXO7ccH3hHPGBdsbLxJJv8bZbie0lWKkN6l4voJdLGpR8clcIGQeNtM0t9GCnR/+U9Filpr8cd1sWBoNlE04JR0TjNVoGZrKTm3skMqNa5C3BMRH25TrbNsQjwm9dHbaVH8JMGOPM0CoQ/eLSM0pFLG38U9WyIORiKBlnC03F46s/dyCJpeguWWzJ7T8Pvo/GVnkYxSC+g3Giy1/iaufVkbclptlwOT80+RMGIK+ovWtTV3nDSXoD6QtqFFFCnm+3qGSE2m4oxpUasjlfQGxiqpANLwTlii6V5PvR11ZO3KnYID1OAV/PICSeCC1nZGJ7wuz1EFIemB9tNZwWfUxcEFiN4Cko9cU9L85pmdkMNPubWvBMHott2iFI+s
- entry: 145
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Defaulted, seat: 2, what: the Moment closes}
  - {type: MomentClosed, character: {id: character-5, name: Colin Ellis}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 2, text: dunloros fenyarash verralkel, value: 4}, {label: C1, kind: consequence, origin: stake, author: 1, text: jorulmor belralash wynbelnor, value: 3}, {label: GI, kind: consequence, origin: give-in, author: 1, text: Colin Ellis Gives In to the Vampire, value: 4}]}
  - {type: Moved, from: supply, to: character-5.reserves, count: 2}
  - {type: CoinsSettled, character: {id: character-5, name: Colin Ellis}, changes: [{name: Reserves, by: 2}]}
- entry: 146
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 39
    seat: 1
    text: |-
      wynelfen jorquenkel osgoryar
  - {type: MomentOpened, id: 146, seat: 1, active: 2, character: {id: character-5, name: Colin Ellis}, target: vulnerability, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 1, text: haldunhal osulnor yaryarnor, value: null}}
  - {type: OutcomeAdded, outcome: {label: GI, kind: consequence, origin: give-in, author: 1, text: Colin Ellis Gives In to the Vampire, value: 4}}
- entry: 147
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: MeansChosen, character: {id: character-5, name: Colin Ellis}, means: {pile: trait-7.5, name: ulnorel jorbelel raljorcor, core: vulnerability, coins: 2}}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 2, text: jorfenver fenashwyn oswynhal, value: null}}
  - {type: Drawn, draw: 22, sides: [6, 6], faces: [1, 3], proof: 72854ae578c4bdff04bfbc96a78bd90d6b5551091a27428d0f01695ded481c44, commitment: 47b93e6232bae1367c4c2a61903d90f9ead6d3c0f31d8a817cb0bb49aa93fc24}
  - {type: Rolled, dice: [1, 3]}
  - {type: Moved, from: trait-7.5, to: supply, count: 2}
  - {type: Assigned, seat: 2, dice: [{label: A1, value: 3}, {label: C1, value: 1}]}
  - {type: OutcomeAdded, outcome: {label: C2, kind: consequence, origin: bonus, author: 1, text: null, value: 3}}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 0}
  sealed: BZY42xQriTq751ShmO5+2TgsC0yK+Cnr79L25f/pKRx8BhzVzbe0Ea4+7in7fXQq9seQ4m04eRudbNh6mqd8+jxPuHtmsbBrOSCfdACfr3acjrWRd2MIOy+iDOigTLrYlzWBD9p7Vtj4mAUyNrfEMFwzjGPnjHTJYxqO7uAoH3Yp171n+ctcWxt1V7oOxIfHmBiRUW/5/X+5M0WvbQivjPFneAllbCU9cbfmHtlBFVr34ahuldc9mvrEs+iZgCrE5Tpg+Dru1TXj2Um3en9+Hlgi+bBJgHTrXSdzhdnmt5dxIkACyWzhRZHffd3JBfOIPCGC53olrGzj5EsblqUf9SR0NxbqMbdlpOiEdYK8SkUQtpwyNwHFqtVPsbrG0591b4itYZPAJRiEkmsvuuRrczx6DhHK6xsnoSwEj4Lt5EkSDZU4jypDoE9pI9es4LItj7UaDYSPG27W8e8PJWpeHohBeyoY58cUF07swWRE3Y/YllAtIX3Hxz7xAat+AQLWQBVpWtytcmWX+zAzNsKAMpe+U/Z+aiFlFwwLRoa6d4doLnrZhSXhd3vlLMa9Sw72XFqJ0VE2c1i+Y/FIf8N6ONkCYZxSuRl/qgAEi7cVOheHsgqQfBihP2x/a6SKfGSkLYeqdr+deEzOAyl63Afhv4ntjIuqCqm4ADRS1091sHTAJXIgOcsRtQqF3xyv6m1FE9yobLiK3/pSvIUQ
- entry: 148
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: C2, text: wyncorith ithdunfen kelyaryar}
- entry: 149
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 40
    seat: 2
    text: |-
      ululjor coryarpell yarlorul
  - {type: MomentClosed, character: {id: character-5, name: Colin Ellis}, by: 2, outcomes: [{label: A1, kind: achievement, origin: stake, author: 2, text: jorfenver fenashwyn oswynhal, value: 3}, {label: C1, kind: consequence, origin: stake, author: 1, text: haldunhal osulnor yaryarnor, value: 1}, {label: C2, kind: consequence, origin: bonus, author: 1, text: wyncorith ithdunfen kelyaryar, value: 3}, {label: GI, kind: consequence, origin: give-in, author: 1, text: Colin Ellis Gives In to the Vampire, value: 4}]}
  - {type: Moved, from: supply, to: character-5.reserves, count: 2}
  - {type: CoinsSettled, character: {id: character-5, name: Colin Ellis}, changes: [{name: Reserves, by: 2}]}
- entry: 150
  sealed: ALa8O0zGXlX2Qf2PumyRf96Mt/uyTjoD6XHNXNjNa+bYocoSDLf5qBhIMSOypBJdM5O0uhDtQYrzBvwUA0Hku/CTreLMhsoW3JzqTpZI9uvCaUZfF+UpDBleQ/aC/XjKrQlTCSSVSH8eOEeqNrr6NUtpJBZHu7NF1PYcXULOXfI1TBG8pbaNZ6ovgB5Tuelv6bke4lqVI38f7KukGn6XI1tPS4E2cGqmqq6K4oaMu4oEEcHfxemDSFv8pqlImKnQsxZn1+EvvU4GIM+akornLGobG4KfYGr+FCASgS27QSJWLHzUi69XqKHzxfOPzRpnUhn0XpWuXlBTccmfivRVWmUzv721oqT7WWlwuwmlZI5FFyIcYPvYKXXePy3gRtm0WF4jdjLwJsI5ZGx1o4M+8k5qoPF0ThQF8qEyBEY68vR/uT7ADgH1moq+xnS02sfGrRmTrY1QlC+JGR6YoQP0Dfj2ReXnAcPVfjSEcG4movWkkjwvmFuTY+1/9ZtskbJOAMkHiyV7RL75D9C3tAr3g5ojwP2EpDaIKKwNc1tAyFRkjy2YEcCBrj48Vgj0GjZozSycQ5yt/uSvrFwY7EB3RL2gTzVcCgtKrPHNayyqIpldI7LimyTWSo1fL2CAxRQI8aypCNZ5nlVeu2CqtuCwAy0flyfwG19p5z0/JhJwtKRP5R3iSIanZDMTzdKU/qxSgikZJwfcVkUDUM1s
- entry: 151
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 41
    seat: 1
    text: |-
      talgorel haltalhal verquenquen
  - {type: MomentOpened, id: 151, seat: 1, active: 2, character: {id: character-5, name: Colin Ellis}, target: vulnerability, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 1, text: sorashmor quentalith sorlorkel, value: null}}
  - {type: OutcomeAdded, outcome: {label: GI, kind: consequence, origin: give-in, author: 1, text: Colin Ellis Gives In to the Vampire, value: 4}}
- entry: 152
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 42
    seat: 2
    text: |-
      belmorul talkelkel joreljor
  - {type: Readied, seat: 2, ready: true}
- entry: 153
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: MeansChosen, character: {id: character-5, name: Colin Ellis}, means: {pile: character-5.vulnerability, name: Vulnerability, core: vulnerability, coins: 3}}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 2, text: ulmornor elfenpell osfental, value: null}}
  - {type: Drawn, draw: 23, sides: [6, 6], faces: [3, 3], proof: bf959c72673fcb29ec074b04a2d7122cf699e592a89080385ae868c69b70880a, commitment: 1bcc1dec8b13d2bb07aff6ded7cd820d66ec0c72787d92c1ba0c64428937366f}
  - {type: Rolled, dice: [3, 3]}
  - {type: Moved, from: character-5.vulnerability, to: supply, count: 2}
  - {type: Assigned, seat: 2, dice: [{label: A1, value: 3}, {label: C1, value: 3}]}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 0}
  sealed: Ot/U9p1pztBdww8ycpLBbhNrlKG9PmTz2XYZ4N5h51WbM5ikXWsKEwYesh9eKUYWJPusODQmY2mfxdQmZRdGOHRy6dfjn4kujSHiNTflJXMulSsfX4Hwn81cE7OV0nzfCt8Jde4qzywF5+uds9/CaOH8a6CB/fU3eCijRWsawofvXlaTGPjm/nmeToxB55tSGVV51lPOhIZGo2gXZ2MZmj1nOEuZNLOyAmBQbuK4TiaPggwn9DHHtkA1ehDCidwOf6whnY0kMFLe5+x1k/TQjI71KBJdi3KSxLhkeEwyTpPOTVzF0co2kzJVhjlwqJYSsDBBzhIf+drM3xIqvwzuL7JzYXe7GageZ4ueLwa/DMQ9jJFBczwDy7ZUOdgGUEJJn01r7kGt4IPNqG/vXL3UedOR1ICDZPNiICB8uxIR8hkCwoXX8n0IBmyq1biVK7MwwZht83T7cB9x1sdrcgt5h3DeEu6ss7VAnIW05WiSQKObDvxAWT+B1EDPP3/6n/eHstj8DE5JGpKuAeFTTkfIcHJAs+pksH+iGTVne3wGdfyefAdKMgaSpobHkWrT1S4ezBiPShUGXfpkv/N2n8dWXFGy9/BWw4RupRiPQ4srUx/okJJA2gqxpXqvixHxGc0D48AHn3QW+W22SvHNm9RxySpozbeiKcU8GqZeuBXhw3CtnqLiF5ULcuoLnV49N66teGDQa35b2gU8LNDQ
- entry: 154
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: PassStood, seat: 0, scope: scene-4}
- entry: 155
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Readied, seat: 1, ready: true}
- entry: 156
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 43
    seat: 2
    text: |-
      oshalash pelllorver fendunquen
  - {type: MomentClosed, character: {id: character-5, name: Colin Ellis}, by: 2, outcomes: [{label: A1, kind: achievement, origin: stake, author: 2, text: ulmornor elfenpell osfental, value: 3}, {label: C1, kind: consequence, origin: stake, author: 1, text: sorashmor quentalith sorlorkel, value: 3}, {label: GI, kind: consequence, origin: give-in, author: 1, text: Colin Ellis Gives In to the Vampire, value: 4}]}
  - {type: Moved, from: supply, to: character-5.reserves, count: 2}
  - {type: CoinsSettled, character: {id: character-5, name: Colin Ellis}, changes: [{name: Reserves, by: 2}]}
- entry: 157
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 44
    seat: 1
    text: |-
      fenyarkel cornorcor talbelsor
  - {type: MomentOpened, id: 157, seat: 1, active: 2, character: {id: character-5, name: Colin Ellis}, target: vulnerability, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 1, text: yarelel norjortal talcorul, value: null}}
  - {type: OutcomeAdded, outcome: {label: GI, kind: consequence, origin: give-in, author: 1, text: Colin Ellis Gives In to the Vampire, value: 4}}
- entry: 158
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: MeansChosen, character: {id: character-5, name: Colin Ellis}, means: {pile: trait-7.6, name: Day Dreamer, core: vulnerability, coins: 3}}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 2, text: morashhal corelwyn wynulcor, value: null}}
  - {type: Drawn, draw: 24, sides: [6, 6], faces: [6, 1], proof: 47c2bdcb1d0356ca3814d621ab9e32e506b0c6450faaf895f8527ccdf90730b1, commitment: fb6e64837fc88bb7b8dcdcd87d87c3b37eb1b6b8684e539b45278f4ab462e6a2}
  - {type: Rolled, dice: [6, 1]}
  - {type: Moved, from: trait-7.6, to: supply, count: 2}
  - {type: Assigned, seat: 2, dice: [{label: A1, value: 6}, {label: C1, value: 1}]}
  - {type: OutcomeAdded, outcome: {label: A2, kind: achievement, origin: bonus, author: 2, text: null, value: 4}}
  - {type: OutcomeAdded, outcome: {label: C2, kind: consequence, origin: bonus, author: 1, text: null, value: 3}}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 0}
  sealed: 2MG/SB5sRdtP0tUex52n321mF5Vtj+VRiI07HWVkxm+PCb7mscthbL1TF5T8EKjlcITu30cDqntPnzWOOnUlyWPskJQgRwyqdy+2CjBq0yyAfp9CIN3FdORur0AGe6ME/fjeN5NWUPuauHUUOnyUCD4tUwFthGnauh8QzFeIbRiIE6svVmVl0fHcdQVdt2QegTRL7zjraNM3J4gtxYE+6fCG4iDr7ZsDTsLBiHSctgD9UvQ8Mq8t1FqXQ7UeRrvrawj3IphS5hLICUj4NOPjaQXtPkhMJXbq5L94ggXGOc+gaBn51VoJKqXcM1pqrKdprydi4O75fNGonQ4fQ56o6eO0sPxlQM1ibCM5zK86NaVSy1gmZ9xO/ZNC5PyzMS6FGTF370lXUCfs0tA59sKpurOc3OTJlxSqFrkbdgRAai1stpok+nq6xBVwCFI0VTPxXSFu/2fxlTA5S94sysV2klpAIHOzh+rvzcvVRhfcT33MQpvi5uaNunjhM88vAJkuwaW1SFFMKFok+m3eHCyMhU1I2zAHLBiiHHEQHWN9S+b49xE2+DF+4967kfVCm0jf25tRdhOdZOvvFGjObsOBwA0X0N3SpzEYJHNdggJrvbUmI8B1eeVAUdCaozjvEY/RApky2SxkHjiG7yR447aYi8hLj6u7ObVJfjF0FG6emC1X80AmpeLxMu4CV/wJWk/NqIYACoSe+KA1yqvj
- entry: 159
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Paused, seat: 1}
- entry: 160
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Resumed, seat: 1}
- entry: 161
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - type: PassageWritten
    passage: 45
    seat: 2
    text: |-
      talosral sortalnor belashhal
  - {type: SecretRevealed, character: {id: character-5, name: Colin Ellis}, text: ithralash dunjorbel pellmorjor, dice: [{label: A1, value: 4}, {label: A2, value: 4}, {label: C1, value: 4}, {label: C2, value: 4}, {label: GI, value: 4}]}
  - {type: Moved, from: character-5.secret, to: supply, count: 2}
  - {type: MomentClosed, character: {id: character-5, name: Colin Ellis}, by: 2, outcomes: [{label: A1, kind: achievement, origin: stake, author: 2, text: morashhal corelwyn wynulcor, value: 4}, {label: C1, kind: consequence, origin: stake, author: 1, text: yarelel norjortal talcorul, value: 4}, {label: GI, kind: consequence, origin: give-in, author: 1, text: Colin Ellis Gives In to the Vampire, value: 4}]}
  - {type: Moved, from: supply, to: character-5.reserves, count: 2}
  - {type: CoinsSettled, character: {id: character-5, name: Colin Ellis}, changes: [{name: Reserves, by: 2}]}
