format: 1
game: annalise-8
title: Test
rules: annalise
players:
- Ann
- Ben
- Cat
- Dev
settings:
  protagonists: one
key: b7b3v7IaAi6Q0qFOT8Xg6APf1vUg6QLkq8fHqQwmrJPNOlA2LWC44yDWnPIt6xGDbe8h2Xhh48pA5Zbq/aeCCGAL9DO++56T0gANye+fy3n2wFCfb9qUp7NBGW9YNqCxPiTQzYLamnOd0vlSUxi44+j+lJC03rdGRlH3URLzISYzsS5O2Mzv7+GIWAvtiU/huPzhHOHTyI0RdFUl7leau2TERTkCzXv8+c10AQ52yB74NyEBTOFSFevbA4JIXcy1Gyp38iZREJAeqgLPa0sGLtSdj+CVNR588mV7vApkLfG6Mgi2gxVqG/STBYSWUI3islo62Mgtq3OHxP1yWzNO0eX7bj2AjHE9iLOx0DkexNb+BtytkfyKPnKmrJsCijaBTC3MTx97FoGKYoqNErA/tmGVPZ8Z+SOgbWjuIvg1vgSOgv/6DSa+4QuusNCFHmEaNpVcJgcv8vA7yDnjQx4+5QQEJfF6JNDAlrBg83Ww78DIKvo7ZeyEQOaxiJwf8NkMwviPfNZzlXUKCJ+HbVcEDfuSOYBZDfdh8AmfkB13CAace6N3y6dKr8xnQV2fI8Pr4cXiBuOkJDj+wnE3UOcXRxatXthZwr7Nu5a7hyoqA/6S7l9GxLPhnI8dmCdOa2R+AJ6uU4t7vNCqj3DTpwOM86UVXPuoLwhjk4Z5u5H7Eg6NFA9ASupEN1d5SnMODA4ix2FDDlx7IGH3DfyV
entries:
- entry: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: GameBegun, commitment: 9f3035fa041810aa1ad68fd92612d48e9fcdf4fa21c8506ff9201bd42d38ab13}
  - {type: OptionsChosen, shared: true, hardcore: false}
  sealed: UppMteFNOShvFJ7od7hNOQcXRw81C9v/zhv5k+JEbB+BAUBTFmc97ZcTC1Bfkxv3k+nrbZHn8ImL74ZsdkAFXu2QXDCx+w3zhf8RyzqLay11GD+xjTnqh7xsIfM4v5Jlxacb/y5CHwQfT65oWyrce7H4WLoP9yHhGqFwa6Cn0MDGO0g5qDMGFEm5Fq0e5mPt0h3Izkp0QAzv6qfm2THpzt9sHKYOxmTCxN0+vQw9EufF5kQq0UEDFC6PBIDX8D1UNU5slEQnrdGhqYY+pxFyZct515Wdd/aHshowUZuXCsQDlHvkY18iX2QgtxEWZv/o3zWSmIoapRGB7kWPkEmZhdqwcIL5iZbFpdOq34AmTA2wGp+U10plsrUj53boWoJxtdppNN+JOCLZcE5VMc6vxzDIprcuCekLAEXVKEf3cND++6wSF/soC8nayfZLSPydWolzJJydP3KMZNZdaQwTylhFVkvGWIiLxl3mWNBV9XWz/Eq0E/rDn7DP5SqVanRihApepRtTPaA/hCIWb/XJ2NdEwlBwkX4/nIxXMlntVh8gVhNQm+Vtnhig9TeNkyRzwyvOu9/8hntJz1rjU07RWo1daETOopJfQDn6PdOLJ7NOFVRtd7/FdfhdmMZUdX4j6sxrAQEh8phdoBYTfOIMLPDJe8PwHI6ZD6LVxBJYoRxzUS8mhfEWHj4XKd+2ovGpa9Xx4dIm7wxMMZ6K
- entry: 1
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Joined, seat: 1}
  - {type: SecretOffered, seat: 1}
  - {type: SecretOffered, seat: 1}
  sealed: KDmE6uyX82P+ueNu+RJNm2rFWCJdmvGJJOP+FyJDS8thwSCFZVNXiSam5ebA0tEvQVPripEs9z+w3Xbcdq03NncRdi9GCHDkBbTU6PKYRCvbiPlUsQP8Bpo8RWB+yHe6mSZqjjmbaUJOthCabWVo2hEhBSl5U+2vzGzF4bBTZEJmXU/tt/6j/Ujh018afEWt9w8C2yYjKarJW2uH/hAPw7N686Z8E2OIUnzRcl9XdJU+CVH0hOP9Y4+jvAzv+ZME7n8nKEZC7zBv5Iccp0ig9HwztZAZ0FW+eHNK7lSR3R41nBvXKgM6WD1j0Z10PZbQTU7BQE6i8XeOrIW+P8hUQlw8d4oXe4+BA2PQV2lBp9LxGOUYl111y024RyNypnr+B1h02QmFJcARhEDxEMHY2gmIXJNmenVWgt0elBcJz0HABqzhXtL9MS3GcY7GnzfydEbPrN+zMVYoUDbyb9qekV1HcVRmN8RDIZ1aAMvjtIRtBGHYIVFpzwxwWuFvai08a2Pmn5HgXz7+abvJvHIf+8niQmy3TJsjep1OcnAQ+ThCYg3nI9fMg87MUSwV2sMKmH5KbIYBoTYmIbLPOEf1n1gbFhryzHp3kshELQ1gZrx55ndAGud3zc03hJkk3LqtzYnuenBdGVueGLonvegMZfG3qzdqAMBU4+ifQe4PJLXjrAiCl9QPRW9YpQITMZGT0Cw7oM/72W0y5Yhi
- entry: 2
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Joined, seat: 3}
  - {type: SecretOffered, seat: 3}
  - {type: SecretOffered, seat: 3}
  sealed: SPZ4EOkxxY/rtjRbhLuVWxUp/1AuVtH+DQvwp8KroA2sGj03Mhk7e+3BANn7JSck10V6rWzAkymdfqey0Vq/jyKO5ZVH70qrZ/I5OXZbZepowcJdgAznX4QJpI21KSKWujuDP+uO6/bXyfUrw6Z7Def/hTmV0KjkpoSNSAFBGMqOF3TXb9OX1Ryz5iYji1muctlFcRPRdxDz6Xi5mHKfI+sOvrsV+AxfnHR+qeEfLR84mFXz0tB9c8fnKLhuTXxe3MZuaNONJQnWOkfjNzJsBLrxgeNVD5VTY2lRYyz7eol4gCjRKHkTHhG7U1uF1y3NmZyApWbjhpvY5AZ64jN9AhUbcSZMeBaO+p04uvi6CPN9t5I+Ai9ZLWcCtigaawViXE7dXl59jm/6qux+PetFTLdL0Lo/fgnfQG2Qaq3jwRmp7zK47VZbH9xTjiYZU1mONb1UUs7y8RslOeMnGSCR+k36FWjUBvhkWOmE0rf2rR4Kh/3x2/ouxQhzoKbFa2PJnNFhRUhU3K0fxymFonoNuQU330QB69Hbmenj9iQMwq4MjcDAc/GaV2YBIIHd8NoD/vAMX3rz8xJ+OnOJGQ+QIsljF0PMfxy1tsLQjdzbPTCMVspy/P5U8ybi3+W9rJtXkcG/6m3AC3Nb3tIIAFB802bM1v35qWebSVBm8X8Uyk3LRMsybry+EhEY+icD/M0tnNlW3jRvRCIiVbl3
- entry: 3
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Joined, seat: 0}
  - {type: ChapterBegun, part: Discovering Characters, title: ralralver jorfendun halkelral}
  - {type: Introduced, seat: 0, character: {id: character-3, name: ralralver jorfendun halkelral}, vulnerability: ashtalith corpellith verosith, sharedBy: [0, 1, 2, 3]}
  - type: PassageWritten
    passage: 1
    seat: 0
    text: |-
      ithoscor lorwynlor jorduncor
  - {type: SecretOffered, seat: 0}
  - {type: SecretOffered, seat: 0}
  sealed: mURY5MTOLOkelauDHudYmRQUHW3uJ1kxQG0SqPkAoWe+jCFaaMILeClLV9nX+eRZ+H6SCm9BGHvMrDmTYFzqzYkdtOCWPZurs0vy10SoBxgirsdZG/27PTwQEkUEVNyHmFfmufIxkTnx+AlNzDrNlrRydvU74h0snGd1RHm+Y3dq3UoNjM+CLI74uXzmvPIlmTgQZq6FvZ39+sFMpj9SJH4KX4WY9d43/Y+b7VW2Qy5dvThisKmXolDIkajyb4VhruCNeT+Et+qhz7xmUpJMcqtXOXLyIO3U/Es/SN4QrzrC3Pb3Vb1/7hetZRc1RYxQEukzOptDv3LX9OmbhdPgXYBTAVy6wLvFZ9wqTp60qD3Gxnql2DfggNWPw2ImtJgczIDndTO/0Yi0LxqjNwu3EjFZM0H2ir2JslkRiecsc5wfT6TiUKiTgD9+4Z3uoKFV4XArC0R0ex+PW/PMNXZMR9ALLj8BvKJDOR/o5QJChOqs/ApimZW/0IWmbzWk2dpOu6juFu55KLGaHtEafKkktrDYh08nFV1r3DuDk2v1HVX/0HtvVb9rqm+8YPCn5r9T3gyIiC45O1rpL5To3Adt/0fwOA8MJfepCmUeby6//y3d5rbXI5lpBa/XBkHEajBH2/O5J+Fy9xk/9Oeke3rsxyOu7gEmOpuOKV23jgTfYugtg+7S5usDfJi4jl5oEi6S9xApqkYSu7OkzfzQ
- entry: 4
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: Joined, seat: 2}
  - {type: SecretOffered, seat: 2}
  - {type: SecretOffered, seat: 2}
  - {type: SecretsDealt, characters: [{id: character-3, name: ralralver jorfendun halkelral}]}
  sealed: RF5NUPCr1FywruGn9ns6uzJQp9UjuBZ8aezjlAhIWauNCV+YFtYkPWueg6h2RKzk5Ms8Rgf0vvOlgPeAGG7BA017IL0aYJYnfYRZN6hi876DfOPNTwQz+tdhLUY72EC7o+3Y0tGNFJBZX3h8b4MkFzzEy4OXeZEIgKHJImzGpx0glA+hJCfnlF/rdzGe6EMEJLtQZLKQJUE3g43YJnWdSZW+iftBnDV04CAboCPj+MaNcF561j6xg2VuljwYoUxiTSEKhR2V2bGlxfatsg+tmoUoTxewtWc4HMXwAbyAlY6cMZlvspWzmrWpBN4ymAMfpWoWatnCQ4/Dbbp/Kl6C6mB5xZODTnLYN6n2FwkK8ZQ9lI3Lysb81MWMhk8XO6DTGe5n2ZgE/u1VUliPYDF2kmAulCbG3XN9AOp54oy8hwtOIVkTOe5U7YFlQkiCQveir51AZ5adNZl1OuhMjQqk6DlxZkoGUdnIBTrYVpZG68IQDwvljaVZRnNuVW16kQ+HUFOoVoNlZrm58RkDrjJwXBwittVLKNfoB5dpViCReFM/GGgWwkH7c9LsW0CjcYuDhEXBbjj1ICUUlEH2XJ0hz4Ou5X9fzK5rPCOWHeiXPhqjuJptspmh9FbYG19fDHG9d46p+M/zzqo7lGt8VsKDOi9jsTUkmk+GsrRWXe/91Fdzj92Sfpxs/HNKX9xq3PhQbZhhBrvQDEeNGmVY
- entry: 5
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CoinsDivided, character: {id: character-3, name: ralralver jorfendun halkelral}, vulnerability: 4, secret: 9, reserves: 3}
  - {type: Moved, from: supply, to: character-3.vulnerability, count: 4}
  - {type: Moved, from: supply, to: character-3.secret, count: 9}
  - {type: Moved, from: supply, to: character-3.reserves, count: 3}
  - {type: PhaseBegun, phase: foundations}
  - {type: SceneCalled, number: 1, active: 0, guide: 1, mustReveal: false, surrender: false}
- entry: 6
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ChapterBegun, part: Laying the Foundations, title: ralralver jorfendun halkelral}
  - {type: SceneFramed}
  - type: PassageWritten
    passage: 2
    seat: 1
    text: |-
      kelkelral kelquenith wynnorpell
  - {type: MomentOpened, id: 6, seat: 1, active: 0, character: {id: character-3, name: ralralver jorfendun halkelral}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 1, text: ververral osbelos pellveros, value: null}}
- entry: 7
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: TraitMade, character: {id: character-3, name: ralralver jorfendun halkelral}, trait: {id: trait-7, name: corbeltal sorhalos ulbelkel}, core: vulnerability, spent: 1, coins: 3}
  - {type: Moved, from: supply, to: trait-7, count: 3}
  - {type: Moved, from: character-3.vulnerability, to: supply, count: 1}
  - {type: MeansChosen, character: {id: character-3, name: ralralver jorfendun halkelral}, means: {pile: trait-7, name: corbeltal sorhalos ulbelkel, core: vulnerability, coins: 3}, made: true}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: rallorash corpellbel ralulver, value: null}}
  - {type: Drawn, draw: 0, sides: [6, 6], faces: [5, 1], proof: 11263e45d088b7555d9c9b26a1307383f134c8477305d7575ee6416a3d95e7b0, commitment: 950e2522f8d826fe28e9c800f07a2e832fb047df59babeea2f7a04f434cbbc1c}
  - {type: Rolled, dice: [5, 1]}
  - {type: Moved, from: trait-7, to: supply, count: 2}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 5}, {label: C1, value: 1}]}
  - {type: OutcomeAdded, outcome: {label: C2, kind: consequence, origin: bonus, author: 1, text: null, value: 3}}
  - {type: RoundOpened, round: 1}
  sealed: V3mE+5PTXU5T2efH10FuwqximVAmza4lwC2XyLUUryQwtgcmjY/pdUl1Qa+rVcRkHSmHSBbGipg/+D7hUJjGenHOj5RMJ1XZIZDR4yYZEj55zXDbHGFhpP3rtE3njDjnn0PuhQQFMXEu7lUEBAP0uBCTierxkn6jgOfhKjizEmMCBNjE0mmqIhnzsXUna4UDK8NR+6J+toT+4rmdm75SKYRQ6U5ouFwTIacTbtfBMbf+TJEhqdqfsZES4/arTWN+vt3RMNMIXx97Wbt9kjxRPgXG8tYX3FmWP9DTin4qnn6z4vxwwDVM5fxBzBn48t69pYMXtfhwnxXDBcWHnnq1wyCHk+ptSQgjYHlKb0Z5R+2vB5NTnBoXSRY4+XU65bucK+iAMU+43TyGdtXJ9TCPRbELu+6KFExz/S/tDR7vg9Vw9a1y/hlv8i87hpcrEciRamVG0x+1JK5FPifHks+ypvntFwg5WaEuW2VgihPdIAsjRotMPcIY6XBvQVRFkMS9cWjERjH8P2uPuIySlfPekb3bl07tBPRVcjxEz0QdQbTvBXhuTlhZfvvlMe8LtiXgj8JS11derTfF9JJmScqUuinaA5LhKPohY6f0S1L+7BFPpoFTocbJph9uD5kLCsALXrwGZh/ukCT2EIB70HLkC8zPZnB0ZWA3zdLG3ZILOK0TFMux4cHUMOyHVAOPep7UjtKCEm/VShngqx82
- entry: 8
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: C2, text: belquenfen tallorash wynlorgor}
  - {type: MomentClosed, character: {id: character-3, name: ralralver jorfendun halkelral}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: rallorash corpellbel ralulver, value: 5}, {label: C1, kind: consequence, origin: stake, author: 1, text: ververral osbelos pellveros, value: 1}, {label: C2, kind: consequence, origin: bonus, author: 1, text: belquenfen tallorash wynlorgor, value: 3}]}
  - {type: Moved, from: supply, to: trait-7, count: 1}
  - {type: Moved, from: supply, to: character-3.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-3, name: ralralver jorfendun halkelral}, changes: [{name: corbeltal sorhalos ulbelkel, by: 1}, {name: Reserves, by: 1}]}
- entry: 9
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Undone, seat: 1, entry: 8}
- entry: 10
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: C2, text: ithcorwyn gorbelhal belbelnor}
  - {type: MomentClosed, character: {id: character-3, name: ralralver jorfendun halkelral}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: rallorash corpellbel ralulver, value: 5}, {label: C1, kind: consequence, origin: stake, author: 1, text: ververral osbelos pellveros, value: 1}, {label: C2, kind: consequence, origin: bonus, author: 1, text: ithcorwyn gorbelhal belbelnor, value: 3}]}
  - {type: Moved, from: supply, to: trait-7, count: 1}
  - {type: Moved, from: supply, to: character-3.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-3, name: ralralver jorfendun halkelral}, changes: [{name: corbeltal sorhalos ulbelkel, by: 1}, {name: Reserves, by: 1}]}
- entry: 11
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 3
    seat: 1
    text: |-
      ulverkel dunralver fenraltal
  - {type: SceneEnded}
  - {type: SceneCalled, number: 2, active: 1, guide: 2, mustReveal: false, surrender: false}
- entry: 12
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ChapterBegun, part: Laying the Foundations, title: ralralver jorfendun halkelral}
  - {type: SceneFramed}
  - type: PassageWritten
    passage: 4
    seat: 2
    text: |-
      ralnorbel moryarjor gordunjor
  - {type: MomentOpened, id: 12, seat: 2, active: 1, character: {id: character-3, name: ralralver jorfendun halkelral}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 2, text: sorhalmor halelos jorgortal, value: null}}
- entry: 13
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: TraitOffered, seat: 0, name: mornormor ithgormor gorjorkel, spend: 1, hint: talcorwyn osashmor dunwyngor}
- entry: 14
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: TraitMade, character: {id: character-3, name: ralralver jorfendun halkelral}, trait: {id: trait-14, name: mornormor ithgormor gorjorkel}, core: secret, spent: 1, coins: 3, hint: talcorwyn osashmor dunwyngor}
  - {type: Moved, from: supply, to: trait-14, count: 3}
  - {type: Moved, from: character-3.secret, to: supply, count: 1}
  - {type: MeansChosen, character: {id: character-3, name: ralralver jorfendun halkelral}, means: {pile: trait-14, name: mornormor ithgormor gorjorkel, core: secret, coins: 3}, made: true}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 1, text: elquenquen jorpellfen eldunwyn, value: null}}
  - {type: Drawn, draw: 1, sides: [6, 6], faces: [6, 2], proof: 1cc096782557e598efa1ae896f661ed5933890712ac4b4d3b62eee876a8e38f7, commitment: 37d85efe5c05b433343564f2750580f0b44637d41984badf86508643e981cafc}
  - {type: Rolled, dice: [6, 2]}
  - {type: Moved, from: trait-14, to: supply, count: 2}
  - {type: Assigned, seat: 1, dice: [{label: A1, value: 6}, {label: C1, value: 2}]}
  - {type: OutcomeAdded, outcome: {label: A2, kind: achievement, origin: bonus, author: 1, text: null, value: 4}}
  - {type: RoundOpened, round: 1}
  sealed: 83+dn5L11z+vd9mWtzn+PGtKzijXkXItUTxq/myytaHktJ0eP26+bkMl+sYPLOPLPdQxP+aNrqRmKxe1YBmlxT/rCmmqIOZ+HR+LSJdp3SeZKElBWHO6BkZaKBFf2j/TVjjjwUvs34/EtnNRpUiPjG1lKuhgSbvwgeqaRqmWV3K082+7ACXpFP+BNDk8W95Q62AnmIgcH4M/dT/lbWjNHPsohe06KWZCgXv+hxf84f7dzJlwbIrCBKjQU90biaxfVFofZx6MohzPC10M+PIIiX9UIGfdJRFmjHFOG9l0M3AG47ipop1s4yz1W9cTPmS1qinyvAdeV9SudUmVE0KN5lg32fV/KttOaWhcjdKOkKxpAim9WOU/HS64QBcTe22NvRaHow1+CyRAgx+PUPlm40JkcMJrpJo/XMQ1tl0yJeHsyD1GYp6wk29A5/q5zwCkwrp7Eb5HlPc1TpkMR+1WKQHKJmyfjr2/DssOovZ4t883WLurtmioAqCGpLXxrD8PsxjDaiJasTdNwIQMczBvLFQ4PeB/WBDZCqHJhkyZvPGzsMLNG2KH3PH9EWh1pyFe/lo613YT6IMfxEnjOpZlyFw5oer6hW++7yMwygnvU+AcsRS5wGAJ3FHVeSr6SbTOwwQ7K9t464P21fbdEJfg8GLNUXPo7kIZ7dwD88Np/iSvSakq6zZ7/7kbdHOu5ZPtrXvirKoKp/cfqkNm
- entry: 15
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: A2, text: lorospell pellquenos ulwynsor}
  - {type: MomentClosed, character: {id: character-3, name: ralralver jorfendun halkelral}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 1, text: elquenquen jorpellfen eldunwyn, value: 6}, {label: A2, kind: achievement, origin: bonus, author: 1, text: lorospell pellquenos ulwynsor, value: 4}, {label: C1, kind: consequence, origin: stake, author: 2, text: sorhalmor halelos jorgortal, value: 2}]}
  - {type: CoinsSettled, character: {id: character-3, name: ralralver jorfendun halkelral}, changes: [{name: mornormor ithgormor gorjorkel, by: -1}]}
  - {type: Moved, from: trait-14, to: supply, count: 1}
- entry: 16
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: Left, seat: 0}
  - {type: KeeperChanged, character: {id: character-3, name: ralralver jorfendun halkelral}, seat: 1}
  sealed: bB0WS/r2DLDQAt1nuW/db7fXKfDKq8cCyefH9yj3juifaOKkk5Rgx1avfIW5DsAYPlOfH80ZhSfQNuDLanPsDs7aA2+QCnI9xD6CNv2NvnKqqxqD4X6w6mkmYQNwjOp4ePCE5pZHC+wl+j+UNeq8opJ2sZH0KFiFjZ/i08U7Z+oioZPpO/q5+njCIlJYmiCxTstTjoAM8b1QAh3uP5IU2ggl5S7CZMF/QoYt76mJrc4dgtDDGGgzMsk3BgY1usSsHSQPGDjuVksHSDMfnnLLFJ9XCp3oTxM5G+bzU5eCd0oM4Q5ZVRtqIkxug1voPKfDJzEQEViYPpoV+wQoVo0wUSZanKEGxyItmFzbiL0oHPuhshez5Mq3lD8mO2jUUSYNCOXK0LZDjwSfzugnnClWuAhaQ4tU6nG5tVGUzBMFRXxGdgbdx7mKqQsZd+jWkj/07lxDnFFPpQFulJSN6E5Tqv+bclHadZTQcBumcJTj7LsgUVj2ED3lqcxYGR8KFek3QhsUsJFFUW2gqy1bS+mW1eZnfqj4fO7JuzQol32bCun/MNBBPnTbLdHfdqNzGyKtoMkLE7AQ9kaJ2EMEgktK9h+ifu7vS35dU5tVNGaiZJGtmaOhJrUmMe2eOU7v+rRX2qzI5q9sSVxUoVlKIUNOfYjInyvYllpzIEktaJw9iGjTrud27rTlX6jLleZ6RfVF2kW4tTo0+Ib2mnOx
