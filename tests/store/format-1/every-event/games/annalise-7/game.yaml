format: 1
game: annalise-7
title: Test
rules: annalise
players:
- Ann
- Ben
- Cat
settings:
  {}
key: lxqGIsKa+v+AWGZIbF5gLRrEKFP/P9J2b/DE0d95t7EQMT00HwJHNQAwEY3mrhwgC9eaWauVSngmQvqzM7EE7Eza5WDtA6h8owjnTA/xzAZWdovZ9o0Xyj/4vHdwII2TtcEeIcLqQch+ZxUH1mv4HfNkwuS3ojBKOG/yVraNG3FIx35GXLsmigeQp1a8fXNRfgUYq35bSeB7BIiKylMGFvEVen+8vEk57/PuvMV1ruMzx1qefd9wgE5SUypRG8et1b8qvmjKcn2l2E4csTk8us3wLDU3OFyXIms5HUpKgKoJL1syiPu8KgBWpkl9SJrLB/52oFJ5HUYS0gTi8wCfP/aZ7FfG3G5gjNr2vEXUcPO6IL+m1HC9xRKzDbw75GCuzfiHNbeUJ6jiqnOU5UBMn9h6KPIZjbw8jWPilExX0Lj1n5Z3cV47q9aXQZ5+QSftBpSzgI8eDrESN634YdevIEbR2vixxhZN4icVY6yLs4qHzD6dMQmtKQWyQws+ccRwiSCjlYUKo9pbHlrAGykZB6AXIpBhz6z25JbLHXoKq3kTP3EuCpHwx2WUalxA32X5lOQVtT1WppAVlowv9Im7D7FEaNVSfEb70fyHz8Pe7IHg1CNbd4xApLhP7tSne3vV2j7QrVZzPW5c7sxr3GQrYgVhk2B8UNZxG5bh039GmjZvB5n4hroc3jyZt2h3aAILZQ6CkrEtBI0UrgwG
entries:
- entry: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: GameBegun, commitment: d59252bab1e8b8c94d180198b544bb314bb23ce4ea18c5b400e190d042c7006b}
  - {type: SequelBegun, title: Test, veterans: [{name: lorbelash belhalith quenwynul, seat: 0}, {name: ulmortal elrallor dunquenquen, seat: 1}, {name: yarcorash talfenkel verithith, seat: 2, keeps: {hardcore: true, reworded: false}}]}
  - {type: CharacterRetired, claim: {id: claim-0, name: fenvercor wynashjor ralyarlor}}
  - {type: ClaimInherited, claim: {id: claim-0.2, name: quenbelkel osossor osnorpell}}
  sealed: DSLu2SfXeimSSVWubfi3Bpjm0pZZygRkhpjOsFeiPocJuFXVgN7x6Wz8MjmBqudPwoojV/fxHHc+X3V1NXxexBN59T0MZdYdK3bLq2Ny+N1h32ldFElrVNnTUw8Vmahdi3uKyVRPfvD2TTbigTX2N6AE5zVD02F/Ftrj/+jkXipszlCfz61bigZ+D9RGr8UZGyXIYRscV/lCpIpv7BlMlwkCwEqKUKTfoLhFTeXfyJZcwAP1sZ8aRj5jUiZe6LWnPOglDvcdJJXoQlUmmZfq9FEmHGYLRCUC10srpPBW0jTWeLTiz6FT02iIvk2sCfyOtFeMhM8o3T2ymEpkp1qZP5krcAqc3SCUwYnANjaxoKjpVASdRFCcf4b/WrF/HXTJfEoG+73GgH0/R3mZwNP8YcxUXE9Oqlz9NTiYYym2Ys5p4swNqHJfzao4P6ozQ9nthUi2GsqgcMbORMPYjW6PIYQAh0v/wHu4xoepOwlqdUpczF9/XC3wNq/moHFYGOoH5+2qV8FOMmM6735uZ9e6hkG8c6h4YHoJtFGsI/BcdJrOb1Io+rxQEss/xh4X9gt2y7xZs6ez1Pdo2a8HzrASV6LbULql/QKL8WSkUHs97qeFh+k8+JcksjS/njjEWLP+2iDZaoyto+vu+/gIrXSRFfD37xkqXa7HCdugEjnvNQYyRoDJUaJeZ1vY9Mg9110b8W/3CWgjKrbtw12c
- entry: 1
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Joined, seat: 1}
  - {type: SecretOffered, seat: 1}
  - {type: SecretOffered, seat: 1}
  sealed: Uh8fx4wRo5tYV8XyqEglvkrUBNm2U3rhSlZ6lTuPrQEPD6ohE7hmXuayHGHk7SFXHmsPQzqUO6Kv8NBaanBn5w5/6BGpe7KDsSg66BXqu9Dr56rlJ438tGL1F6KNNiXYf2FZCrfQWG17txt1b/BXvRHDyBNf6A84BkwrOEwI0F2h7kghiAFNt97GYI4h5NxuQrJFCA9vFsR2wmVRQdvu6NGMQCNIJbk3+LolI7uUuT+Fz/RocgWZ6QBXVDjuna2PGZ0E7BeVkIrwZGmj07fD8WWhJ83nrxG4/NQcB7/kGhOo0bbscVRZPrRfZboAp1NIefWM+w8mSeYwsgvj3VPYHJfn2lxHnHgP7EjYPJzfJwD2ZziMEHuHSkLAX46rRfSQzoGHkEpjE7JwSima1v3mLkrqKUEqHP8X6pDnWgNXmYGBz6W1Xi2xWriTvVgZZttw50IqqSaPN4phi632+BS9UbxMUAuMYjqgCnGxywfx/LL/AQm01VjAKbmzbrcng2G2BfL4RTmkzOHRuUPSBhF47/8wbp7o86F+4jhbbGRxdEcjXtZpKIYrre2KK0xlhAVk9DqGjv+PNLY+jLcYweuKuWxoZdUoHL153cjOG7H4dGZS1ATKFaH6br/I2SPWEObA19ppCnw9B0xDP+utQUna3hgjEQdidIXTaEYfc8BPAYiOTQqnRKlEJM5gHYfkNGu0qCDODlWvgM2ItT2m
- entry: 2
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ChapterBegun, part: Discovering Characters, title: osquenquen oscorpell norfensor}
  - {type: Introduced, seat: 1, character: {id: character-2, name: osquenquen oscorpell norfensor}, vulnerability: wynithsor pellbelgor ralwynnor}
  - type: PassageWritten
    passage: 1
    seat: 1
    text: |-
      norbelos quennorlor dunulpell
  - {type: CharacterRetired, claim: {id: claim-2.2, name: ulmortal elrallor dunquenquen}}
- entry: 3
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Joined, seat: 0}
  - {type: ChapterBegun, part: Discovering Characters, title: morvermor sordunmor quennornor}
  - {type: Introduced, seat: 0, character: {id: character-3, name: morvermor sordunmor quennornor}, vulnerability: corulbel corralhal verpelllor, relationship: goryarver lorwynmor haltalkel}
  - type: PassageWritten
    passage: 2
    seat: 0
    text: |-
      loryarfen lorsorsor ralmorkel
  - {type: SecretOffered, seat: 0}
  - {type: SecretOffered, seat: 0}
  - {type: CharacterRetired, claim: {id: claim-3.2, name: lorbelash belhalith quenwynul}}
  sealed: OS2tfjNSXRYWzgfBQMXypL0eCGYx5pNgz3HgqQbWUHpgx931Wi0Z12nQr/HTo0ungWpqnCp4EnfZ5S/nQbSCGHJKk9uUCp8TG+iaY9VEmRbKDIQnqztRhqddMvdigZj8gXFRAZyok1f3Qt0IKq/8TxZ1EprkBkO5RrQ30UIg5jJgcPmvIopWNHPvasoEyDFu5BkNzKIDj9GMVW4VYitD67yGcGlezFCs+PdrDyrdAujPGuw8N1lp5Ug7RLJJGo4Dssp+qg177AMF+HNXX0WDDrwuVib7FYUKwODOMxknyxfpbXUmTyT4vynMJHjEA7t2STnZejfjhFrG5DOFuS7skAFROkbVizPLAlrlqgN0VclB6HLrjGB3YG03vV5tdq8UICy8sMrka+5wBBOlV8LgW0GdAm3kQ5bkG7VYIkFRREeoBIiOP4Gi7P4Y+yDAV55UO9kRfpQ59GliGPhP4WTa+HKoktYIEJEDshv2bSs39zCDkLTohq3GcWudxwvy4F5pks83RdgxIjoNeLtj2TsLxe3s9R5Th9Fm/go+TV1bGNbhXuIdrgj11z2fWkwxQXR4UG1YGDzBJIQnM70z8LfvjExKdcBXYiXWRcSpC8bWjpgpe+bm8hoDAdy934EE3Sji6oFPshDWG+pl8z3wO/PULpnW17RvM8l9Brh4Tav7r5inMvEsr/+pS5TVhARMUSC8hspjCkHGwFGFyPaQ
- entry: 4
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: Joined, seat: 2}
  - {type: ChapterBegun, part: Discovering Characters, title: halulgor kelcorith yarvertal}
  - {type: Introduced, seat: 2, character: {id: character-4, name: halulgor kelcorith yarvertal}, vulnerability: dunkelcor yarbelsor wynjorkel, relationship: sorsorpell morralbel belwynbel}
  - type: PassageWritten
    passage: 3
    seat: 2
    text: |-
      ulwyncor yartalmor ulbelbel
  - {type: SecretOffered, seat: 2}
  - {type: SecretOffered, seat: 2}
  - {type: CharacterRetired, claim: {id: claim-4.2, name: yarcorash talfenkel verithith}}
  - {type: SecretsDealt, characters: [{id: character-2, name: osquenquen oscorpell norfensor}, {id: character-3, name: morvermor sordunmor quennornor}, {id: character-4, name: halulgor kelcorith yarvertal}]}
  sealed: +3n47rjBV471w2PwYiLs128Tam0DKHcmYI9JxTyvcH5YQeRNvSM90cjA24kTdOXOGuZXrduSEFgBTROtAoJ1amqsIOT3xraF2Jz5KTH7FFaqCu4/PN68hSJ/JvB+ZbUGij09R5pe5gNdRxKgLK/LvPQYplhka99X+hJFpST+0Qdib20bZhfu8UNTbqweL884TIaEijIOAY8S9ZXtaaAdW6s7O79fgiH2OkNp9ZTAQPPTY5k6sgQ7PvKHq9XXWl6X4lbBaBx96pvreIuPTBNdIcT24+QwNdkETqLByIcg7gZwj86gCFK+FsvJOr+dZROTmRx2hmeRk8bb3Z+AnxiKu07kVjohUHcneh58L4nxNjTEhsrHQH5Ur+v1xrri15XHFadrm1eaW+Oe65y2OubneJ9nu+EcmTtdXjjVKNY6moSWmCg7bbaXy7eT/i9pUYSiMr/M8NUWspJUtZmIw/nJzbS57x708BoCgSf/lSrIbEEpkrYQPUY/pi6reLd2rsA2tFZA7Zf44fkkkU3xLD2b8k+vEDEW53nHwdLLDGu1o3BPO+45WyC7DwJHquFMWUKGxmPBtP5FPa/w+NIoRwc+XrFkVxq7+Z8eMHw//IfkKrmqSmzvuVNNd2tkKEpig+bcLf02pYsraSgWQlMEpXa3S3okkX20c3qiXt0BjfOJ/8IyzCdBjp/GDjEG4Upz72fZGTUs6si+tM0Q1CoC
- entry: 5
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CoinsDivided, character: {id: character-4, name: halulgor kelcorith yarvertal}, vulnerability: 4, secret: 9, reserves: 3}
  - {type: Moved, from: supply, to: character-4.vulnerability, count: 4}
  - {type: Moved, from: supply, to: character-4.secret, count: 9}
  - {type: Moved, from: supply, to: character-4.reserves, count: 3}
- entry: 6
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: TradeAsked, seat: 1, with: 0}
- entry: 7
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: SecretsTraded, seats: [1, 0]}
  sealed: C0CNR/lvxRayOvGXNYL/L7Qfgi3KTFiJ00q2DlnE7AtZI/Le3EwhL/wobjeW/5Y4YBB6mrD1FYO0CFVVjmMU1H+Tttg7bIwZY14Wi0mmBb4M45LX4dUB3rQ8PJXeIABdzHLJJP6/mej1HfXrGV94h8lIrZHHXK0vDzteyaHUrZjqnNmHaYnH62gcKmKL2+WFKvcct6k94I+kw1B6pHRVhEWEWPitYpN0NS0dXS6jn+FW3kbylgVRAgLopI3NT9yKqlw5sO5ctXPF0GEf99RTESkK37LYDBsCRZ0NKgKR/P78QdQ2j2/NOBq0qahc2bhydHYUzfF1bjJ1cztV8y1GvIRtpGTO0bmYjxIoVd8U+k0fexWW8NT7YrMrZRf7GID3Q4d4lrHLM7C8LenSUASG7svhnQnOAQNqBJF3LFE9oahrFUe9PvRX5mPUTVgLUVVon7xHMA1tuX9eiO1SQd5iMj+TjDjfttzve2cimV5X3W4AMILwzVhDpO4u4a/Go5VNNYLJTOGXJgQlXmdBGV+zb32z0zltejKj7JXqKZ5DRtB5lMc3Yrnyp8UfnLTo4mBG2exPQClotwBer01FMW8E9UggLPsM1j+yhmqXlCB2dQlMyPY8jhmvB85wygSoGun9tOjOHBu9a+bOYGs6bVYNY08RUaMavf9Z1U4EIlt41TcnWBi1LfuVl7AioBaXMgKZtmN4YFg4tMdWbQCg
