format: 1
game: annalise-6
title: Test
rules: annalise
players:
- Ann
- Ben
- Cat
- Dev
settings:
  hardcore: yes
key: /4hKRSNZtjNLVCZpb8t+j2Bbci/+iJh3NCQO+P5BCCXD9WZHM+yJzRHz2GK7lLhl126dV2vGhHjN2XqSu2PySEAevRPt+1RdTudRTfQtb52OlNtNHbcqaCbw3ioRHE8WFVSLcbVrxHg2BpSbWOFa+AXWAAs8bkMcWemy48P4cYDxorolrNfpAAa7WCW+Am06+PWeLYSFj8HWcFXn/rJB3K89nCvqZfnqU9aa6axfkdKP0cG1nQu3BSFOoL1BlYmAWfEZYsDhvRX/mod+NCfoXKVTvEqFr+NJ/cV5U3gDBe8Lq8WXUoNFrDZeOcmBnsmauZyNADqFHOVJgUledloKGBHbdyGBoGATB9iCllBYQ54+xyaZTEfmA3R7POcKC8pRI+yQFWyo0HIzMMM4Bzm16/WvKCBgBFuMEFRZ2770dUkQQpyo369HvJZ/LFAL9/ZJJ7TYY8SFEw5dSZKZAKbx0258FiZsJ3HpdNtYp9UmBN7xj/x8X1xJPn6rOj9II49oetisdjHNMCvdtRPgMEwYTU91r15bXcKhd2CXUzxvqBQ01CMxjtaEsi1VW8GeQfKeBuSbTxl0vNZkWiAqGG0fwEHOHO48NL2Dma6bSmAk+VatRjhTt7r+g30NJZD/k6LaUlB7TSaQmUK2tnRnIRiU8V5W1blJFGjshhBUOKFOE07Va++LgxR48OHSShBseWmxu019AdD9bfuB5cai
entries:
- entry: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: GameBegun, commitment: aee13366f934f8e71ec4ca60573ac79454bcfcb95f729a84c17fc69ceba79986}
  - {type: OptionsChosen, shared: false, hardcore: true}
  sealed: rAeNk9RABAUe1Zqw46bxpb57W/lFPTtM2uM8KU95sVuCWwKO7ga77X3k58y1MJgCJ/5wrTK2ciQrcdWdDhjRa1yh098Yzw+b5mwMEIu3FqDke1iS73uQa66eQQw/Y1sftXlsRIuueveUbrtyZr+C3Gkmzgnb9JQ8SO38tnqO9RoOnr6q+rACQFVycfEHXSVrAU2wxleKSaZZMt/Kadp3FE+0G9KWRFgRNrso/S/YuB3k/WNdpNIh++Y6L47En6pLRYdfZZHqe/MFllvZw5U/VahHcEjGSwxE5Po98s2g9porsOeck7oXyVRHQuMcKD09RD63L32Wfjn1NgS5xwhO03FLafOvGWPpcr02/WnkVtrhOKhL7OAAiMuKYDQGrU+/l1s3G3HnY6SCORIb8Ku4swxLVkuHTvAFK1iMFtSmqdVAOQJpQAtuwji0NTkbOs6AhZu08tbbzkQSU+QKgsjp3QAej/j13UPtJK05UE7IbJdtzntM2vM3a3UddfDUKV67127SMtgLmo5k7MO+H0GwyasVyMpHgsIEvu4YFlnKmfwouSQWjFA/QDl7wUdtgNXF/iGWoOuOmVuq2T+LmL92kEvGzJZXauAn0zjbKUbu1D/gOmd6Rme5YkmNooNkewgHoDCAaBqQhOwQXqGlr2gZ8ukgEvbJ2/PWNXThxDpA2PbIz+a5mj7UqMBfpJAywAPAKh8FpOFXNbnUmpLg
- entry: 1
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Joined, seat: 2}
  - {type: ChapterBegun, part: Discovering Characters, title: fenwynwyn wynashpell sorelkel}
  - {type: Introduced, seat: 2, character: {id: character-1, name: fenwynwyn wynashpell sorelkel}, vulnerability: ulkelcor morwynhal norpelllor}
  - type: PassageWritten
    passage: 1
    seat: 2
    text: |-
      verashsor kelquenver haldunsor
  - {type: SecretOffered, seat: 2}
  - {type: SecretOffered, seat: 2}
  sealed: 8ajmym6v1BQnJ+UpFh7tg5xJjI5kXTnuO3p/o/Sn+piedOYjPStjzvjCSqS2YRDHprBQ+iZRxaAOOu6iimiQyayxcGtGQnFkzIlMUAWxO98M3XfoH0wnbpV6XbZNuUjP/LdzJacHwhvNRPzaSNye5f8lgPVRac4AExDEs1yJ7V8fszOUye/HcGpO+6+D2vPYREL9+b6DZlP9EdkyWGBDcJ0WCLOmzfaCypeUBEa5W9ua6zDq0376FwtP0zaZSpQIc4l/srjKqnuRGgInIqfSzfVlR+745yvjZ4+vHVtwCtqpUzUX4ofq2SjbaQh4o2rgqUJsSp1IFT18GEY5nqkKhJ80XofEgzdvoUj8hi1za/6TpMeuWhGcx7qMB8qYTsryjrUpKd2HHej2AkuJLiZ/0kqHyRxThxzzot5NKuw0bWkcW3u5l4QZLTu+BmhgbnRyejLRd9yGP7/Vdv1L/5Ys663GmwUK2voeqatLkr/cTFosP2Kj1YgL5PWd5+I2f/Lhp0p/LiP20HWKUpTAQ/HSjzUp+gZTyNEt48w4dsIYBasb/bbpS3L2BC+y+c6NK2efgrFoMJ1GpS8gl6cM+JBVDAFp7xJAutgeM2gjA1+Q5OXAUgdqEO05C3Pp5617CE0DEdd7pImvGKcy9qshBNnPzeFZxqkkch3DXmZYakOgtrsta6wQ3E8W44Mgef3wx0AxXD12gmItyl7e2raA
- entry: 2
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Joined, seat: 3}
  - {type: ClaimMade, seat: 3, claim: {id: claim-2, name: belcorwyn verbelhal corfenfen}, coins: 2, passage: 1, narrator: 2}
  - {type: Moved, from: supply, to: claim-2, count: 2}
- entry: 3
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Joined, seat: 0}
  - {type: ClaimMade, seat: 0, claim: {id: claim-3, name: ralquenpell ulralcor ithjortal}, coins: 2, passage: 1, narrator: 2}
  - {type: Moved, from: supply, to: claim-3, count: 2}
- entry: 4
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ChapterBegun, part: Discovering Characters, title: wynquennor fenfenhal elcordun}
  - {type: Introduced, seat: 0, character: {id: character-4, name: wynquennor fenfenhal elcordun}, vulnerability: ithnoros ashashjor fenpellash, relationship: talquenjor jorjorel talashcor}
  - type: PassageWritten
    passage: 2
    seat: 0
    text: |-
      jorpelljor osdunul quenquenel
- entry: 5
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: SecretOffered, seat: 0}
  - {type: SecretOffered, seat: 0}
  sealed: UWDVNReQ0hDhjUn6tr/Ou0QCdfJ39Lmcduw0b2Zk8rAz2oiz02BviND5SO2A2w2NyPrL5rfN4PRSTG8gFHz9vNwtSz+RK3JPNkeOtqzKtqMw7cQxMh9GxKK9eA0eCOC59V1DyU6JnPqqi+ix7TQSNZvJsXIjvroZyfLqVc4g5Goqt39Il+YrYtgyekNJRfCpDvuadDag6VUp+olE4z/DnAKt0Vl5mfqgKTUg44pGyMkdstk/UH9lrRNNO2e5kOxh98mnrlmlBnwppbBfwwHFhqOGaZK55EGUEjntNnlpH8gyzd4kCk+PZ7H7WSWkwVhmjAxifbPvkjhaP/WNwn+5V/9smGwSeCaZKFBg0+jfVlHukoWk4MZ0wTa697sgwjLbA0IMJj9KOIYT7eMKI/GDDDwi2KglTzrN8DtiCH32wPOTilEQWpuZe410DrEzKrXQlc8kjSKE0MwN4mJrQacu0r0st1fmlrgmeQIdbdLFGL1XpACP+Dl4C63RZMmBcSv9F/YQg3hwEIdfi+XyzjWLk3x7Ew4EDObF0pKknrWcXp0NAnd6P0ZcbRt0M2ZWr+WTEv7oP4tXZL370gX6Lk/rOVqXGDWycHkzhoKuVp07hpKXKs+dTv+3i/Lk2CIfvoAbY0/kNw3yUGIojkhPmPQjH/Z3G4UTt9QKT2DfqQG7KqONSSCrgLBIMLmoWkOIThv/Scoq6odVqBipgQwr
- entry: 6
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: GuideChosen, seat: 3, guide: 1}
- entry: 7
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ChapterBegun, part: Discovering Characters, title: osmorral uljorash morfenash}
  - {type: Introduced, seat: 3, character: {id: character-7, name: osmorral uljorash morfenash}, vulnerability: yarwynel jorpellsor talralgor, relationship: jordungor osulmor morwynul}
  - type: PassageWritten
    passage: 3
    seat: 3
    text: |-
      osmorral kelfenel ralmorash
- entry: 8
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Joined, seat: 1}
  - {type: ChapterBegun, part: Discovering Characters, title: wynithash ralulmor morelpell}
  - {type: Introduced, seat: 1, character: {id: character-8, name: wynithash ralulmor morelpell}, vulnerability: jorulbel sorhalwyn ithashyar, relationship: ralgoros ithjorkel lorkelyar}
  - type: PassageWritten
    passage: 4
    seat: 1
    text: |-
      kelyarbel halosjor morelith
- entry: 9
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageAmended
    passage: 4
    seat: 1
    text: |-
      gorhalel jorbelash yarithkel
- entry: 10
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Objected, by: 1, author: 3, target: claim-2, name: belcorwyn verbelhal corfenfen, gentle: false, why: taldunyar ralwynnor quenverpell}
- entry: 11
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Reworded, seat: 3, target: claim-2, was: belcorwyn verbelhal corfenfen, text: belquenral sorhaltal wynralpell}
- entry: 12
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimMade, seat: 1, claim: {id: claim-12, name: morsorith jornoros quenulos}, coins: 2, passage: 3, narrator: 3}
  - {type: Moved, from: supply, to: claim-12, count: 2}
- entry: 13
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimMade, seat: 1, claim: {id: claim-13, name: osnorgor sordunos belfenith}, coins: 2, passage: 3, narrator: 3}
  - {type: Moved, from: supply, to: claim-13, count: 2}
- entry: 14
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimMade, seat: 1, claim: {id: claim-14, name: yarkelel ashkelpell fenkelmor}, coins: 2, passage: 3, narrator: 3}
  - {type: Moved, from: supply, to: claim-14, count: 2}
- entry: 15
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimMade, seat: 1, claim: {id: claim-15, name: osmorpell wynlorsor ithyarkel}, coins: 2, passage: 3, narrator: 3}
  - {type: Moved, from: supply, to: claim-15, count: 2}
- entry: 16
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimMade, seat: 1, claim: {id: claim-16, name: belfenyar ralralyar kelpellfen}, coins: 2, passage: 3, narrator: 3}
  - {type: Moved, from: supply, to: claim-16, count: 2}
- entry: 17
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimMade, seat: 3, claim: {id: claim-17, name: lortalwyn elmorsor uljorquen}, coins: 2, passage: 4, narrator: 1}
  - {type: Moved, from: supply, to: claim-17, count: 2}
- entry: 18
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: SecretOffered, seat: 3}
  - {type: SecretOffered, seat: 3}
  sealed: uk1ZCJMee//ahnTKKrQ2rboTJhxBG7EvrFliWu6+1S143j0a35ps1sYtmD09wUe7qa3wqfU/M7OQWcjtYP5rQe8sqIdz5hHQjtPFiFCVRZ4At5Tp4qh4IuLmJQtHUwK7+lJk7O0CTTum7aILV3UrLCvuGAIgVRRGHSkcJ0XshDdLwERhM2NDr9QH1t3WfOrZ6oW4a7TlZizStA3VXKnR027RnSZt59Xgz/LiknCUbPvCtN0ZF4sAniEw7keZKnx1YxeUXWzIha236/yip0Q7FQyoN/0yo33bO2bXR51uJOEcPjN6qUET+w1j7w4v5lp9L4h0gFtzLYVSSLrgnMVc5hGZPJCvVRlcA9r2A/6zKrmZdduidLW4aTeJkg0OZQFbGl/qkm0Afucep/f5iyBOgvCX9fjt+byAMPQU1ZbnsrLHEsdVutW3PdESU+tomOniTiEobCOpvUT9ftD+ByR0SG4W18N7TQVnAWYl8hBdHL+DcbvUgTc0C++kXt1ny8/RtFZ6cYBU2AXkWqWu310NnrIqxyPsKU+G9Q+2CbaQP+GxFu8zlISZ6NSswkQWt3G4yfF/Fq3O4ssNnmjLKiDQJOnCczFinqIS+2AUsw7vXuHDeSd3+CLTJUkERcznSaRLGJsShY3THchiOfXuV/NsKWWVyfSGIahWM0mseyImgU+WWDcztSN2YS1zN/W3cs+8sXdUk7Wl7v8CmXg7
- entry: 19
  sealed: TvXIo7NB4eOz/2gqjO6YG+EKYkXO0oJgDh0fN+DDt0QlHeAx9QUUNdBNUYhVvDY3TQ3JXa8j8TqZgLu6nQ+eoPe+ij0xmPHIlhaRTqLTR1AfUVbk8uhysuaKmQBweXIblqyLFz4cPS08abdOMAXKkJoeJKnYaJPHIdPp5lyahgdxmajrwojOPJixHs0m1zJRId+L/FNcBQY32J1IH3jU6F8YUhhmw02TfHg+7xhdJiEw+DXYyatLYqwI0TpR883n65McJJ6rrALZK2xaOMwQ8rdBMOxoH34Nno4ADh/m4cFU9CF6yuUlpqmf3/sCecEdfJ1XNEGknTUYpMNmo9ortZnMpZZ+NqXqvFmZrq7mu/eBtpVjFHS/Sm3OMe06+RMrd6N0Z88AjLwcIjseUbNsY0K3s5rRnfT6xnSgtmTN+gKCbj5Wd8Uje1DGIsrEflagPqLaMcg++Ny9offs6C9PuVuhIx8jjeYl0F4LmoEZHSlUuYAseGKTL8Rai6dopEXMrgjAJiQZOS2oKrqV6SJRBiYnxKHGLt7XBRz3TSFoH4FQwxAnPSm40fmCuPgeNxeoanQIMu9CEjgLTQzpIDvsGBESjFnOhuwTRHiwj8Rt/kbJGjpsCaU90C0jq+AqjHbyNVBXgm+tY1emdxm9r+DocLIvjn+JXjO7/UWhqM0c/QXmzZc3gdXcMIZ3KXHGdr5Sx69gZOethFX2Xwxh
- entry: 20
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimMade, seat: 1, claim: {id: claim-20, name: dunkelhal cortalel corpellwyn}, coins: 2, passage: 3, narrator: 3}
  - {type: Moved, from: supply, to: claim-20, count: 2}
- entry: 21
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: SecretOffered, seat: 1}
  - {type: SecretOffered, seat: 1}
  - {type: SecretsDealt, characters: [{id: character-1, name: fenwynwyn wynashpell sorelkel}, {id: character-4, name: wynquennor fenfenhal elcordun}, {id: character-7, name: osmorral uljorash morfenash}, {id: character-8, name: wynithash ralulmor morelpell}], hardcore: true}
  sealed: e5Qa3kN9wVv/xqvDkVP0YDXg6tzsqzzXt1/rXTFwtNTxAEVppa1FALK5pWC1yt2kDM33dRdEqKzRKUZLeIzjDLnRDuqQMpnV3yah3SrhylUCGg/JM0WN/WG1h0oIqs/shBQDan/GIDLraTYI6fg1JLUcRHYZHDfGfLLqofeN0SdXN12iNxW+jxKngZmzcjEUNQqLUUswLU/SQJj2JdVHoWT+pE3CxBF4Ts2b6l0/70tultwUWWItJQd6zOcZtSEztubkZCTsnLOR4HWVUNEoOi/fQGdFblS0y3oRQ7za7snIXoJmcT1BI201Jzi+fRKv0LTRKdkFYReQ/27w5w/iIhdm6m2Kx5fc5wJ0UrHOO3hSp0kNEvLoLfF1BB/5dTq9SrlBWCX5g+RS53+Tf46g7OzUS3QW/Aes0SfSttZikN8cn60aSoeR3IcjcXgwbgwnBKbSBEeijuyu84U2upy4jrrU+Lxd0lJZzjZ8493yKVCVjlze4i4OlB1Ql7KQNSHf8pI8Z/Ur6swtCyYHRJnop2Aq+GSACVYAr+u2g4a1M/LfDB0YZlcSj3/SHcq6Y3dKoatNXXhL02bt0piJH2Sl2QaEI5biCoRJ3CAbxhx6MkbiiWIBhfYsi/YgEdmUc134VcuMqsjCxYYEmpWS1jZdRjMy001YvddqYwyxeE4ZH/MgWCytd2K+cGIYFbs7S0QiQyoyWaj0IgwW1zyr
- entry: 22
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CoinsDivided, character: {id: character-4, name: wynquennor fenfenhal elcordun}, vulnerability: 9, secret: 4, reserves: 3}
  - {type: Moved, from: supply, to: character-4.vulnerability, count: 9}
  - {type: Moved, from: supply, to: character-4.secret, count: 4}
  - {type: Moved, from: supply, to: character-4.reserves, count: 3}
- entry: 23
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Objected, by: 3, author: 0, target: claim-3, name: ralquenpell ulralcor ithjortal, gentle: false, why: ulelcor ralquenlor yarfengor}
- entry: 24
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Reworded, seat: 0, target: claim-3, was: ralquenpell ulralcor ithjortal, text: osashwyn norwynnor beltalsor}
- entry: 25
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CoinsDivided, character: {id: character-7, name: osmorral uljorash morfenash}, vulnerability: 7, secret: 6, reserves: 3}
  - {type: Moved, from: supply, to: character-7.vulnerability, count: 7}
  - {type: Moved, from: supply, to: character-7.secret, count: 6}
  - {type: Moved, from: supply, to: character-7.reserves, count: 3}
- entry: 26
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CoinsDivided, character: {id: character-8, name: wynithash ralulmor morelpell}, vulnerability: 4, secret: 9, reserves: 3}
  - {type: Moved, from: supply, to: character-8.vulnerability, count: 4}
  - {type: Moved, from: supply, to: character-8.secret, count: 9}
  - {type: Moved, from: supply, to: character-8.reserves, count: 3}
- entry: 27
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Objected, by: 3, author: 0, target: claim-3, name: osashwyn norwynnor beltalsor, gentle: false, why: elelwyn wynfenash dundunul}
- entry: 28
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Reworded, seat: 0, target: claim-3, was: osashwyn norwynnor beltalsor, text: queneltal norashash fentalos}
- entry: 29
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CoinsDivided, character: {id: character-1, name: fenwynwyn wynashpell sorelkel}, vulnerability: 4, secret: 9, reserves: 3}
  - {type: Moved, from: supply, to: character-1.vulnerability, count: 4}
  - {type: Moved, from: supply, to: character-1.secret, count: 9}
  - {type: Moved, from: supply, to: character-1.reserves, count: 3}
  - {type: PhaseBegun, phase: foundations}
  - {type: SceneCalled, number: 1, active: 0, guide: 1, mustReveal: false, surrender: false}
- entry: 30
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ChapterBegun, part: Laying the Foundations, title: wynquennor fenfenhal elcordun}
  - {type: SceneFramed}
  - type: PassageWritten
    passage: 5
    seat: 1
    text: |-
      talfenbel ithquenos beltalos
  - {type: MomentOpened, id: 30, seat: 1, active: 0, character: {id: character-4, name: wynquennor fenfenhal elcordun}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 1, text: ashmorel dunashgor sormorcor, value: null}}
- entry: 31
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: TraitMade, character: {id: character-4, name: wynquennor fenfenhal elcordun}, trait: {id: trait-31, name: ralhalcor dunfenwyn ithquennor}, core: vulnerability, spent: 2, coins: 5}
  - {type: Moved, from: supply, to: trait-31, count: 5}
  - {type: Moved, from: character-4.vulnerability, to: supply, count: 2}
  - {type: MeansChosen, character: {id: character-4, name: wynquennor fenfenhal elcordun}, means: {pile: trait-31, name: ralhalcor dunfenwyn ithquennor, core: vulnerability, coins: 5}, made: true}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: pellquenbel ithquenash ulpellpell, value: null}}
  - {type: Drawn, draw: 0, sides: [6, 6], faces: [1, 6], proof: f0b550108c109b50cba903894db898df4ed44259cc1cad485086320e0e51f3ae, commitment: 5c41b3ed32bc185227f5c0e4e293a3b956ddd3e792d36f77da3dc123f4a8b6ae}
  - {type: Rolled, dice: [1, 6]}
  - {type: Moved, from: trait-31, to: supply, count: 2}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 6}, {label: C1, value: 1}]}
  - {type: OutcomeAdded, outcome: {label: A2, kind: achievement, origin: bonus, author: 0, text: null, value: 4}}
  - {type: OutcomeAdded, outcome: {label: C2, kind: consequence, origin: bonus, author: 1, text: null, value: 3}}
  - {type: RoundOpened, round: 1}
  sealed: yur130QY93GPApeEe5/goRxll5N91ssCBOMyjktvt2m5m5EXpwtjBNTHE+sIGsaKuPQKXmQY5HkkC8IOmN3xXv9XJHOoe3G33qFmvRvBLKI8fzczRwUEWQCIYi+BqBkWS71F9wxdZuv6aTwFyxblkA+2Nz7A3EE3bFAksteAvOFRHUeYmEnAWytp/aozW6GQT798IwFHGe3lg3Oor42SGiMKvZW+L6ZU7X4ze1J6cMvdzB+oPwtY6QX/6cjggdQvgpxv6LjqivyUaDlMuyjQ+YU593CPHDkYMSg7a/5L2nbmXpZdpITdJHdoKYPqG/CtMvlsBRyr59L8jJMGhYji4MuJM5+OgvJplEMt366fvjsNx4Y0T8AZ3Jlq4WJGLGPYiBSzKfsqjAUJzHPkD2f0QENQQSPKMqD4IKCkCcXi77wdEWul2OraOWUAb+l1X1Vh68LAKDYYknhm72ApXh1soUuXdS3TaP4uZcCZlSBPtzCc1LydR3phCY6dNINznKSyYq9tM8kMujEm5WJQcEFK4NG17L7TBKteY/dHkuSCXdPB6lKeP8ODp0DM7MZZsZfPzRPK/XmS6x9JebaHirvKLuUw6nfhT2tmeyl7DgqT5DzPCNNt62XyG2QwfQNtokDDxVXxwe7EmwjPUJ5i/3drD38JJbRBuHSFFqrBX41tR0ilNTHCNmO7UP2yntG4CIxEypXzO0sdBwuw2CAf
- entry: 32
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 3}
- entry: 33
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: A2, text: verralpell taluljor beltalcor}
- entry: 34
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 0}
- entry: 35
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 6
    seat: 0
    text: |-
      ralduntal wynverver dunpellhal
  - {type: Readied, seat: 0, ready: true}
- entry: 36
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimUsed, seat: 1, claim: {id: claim-12, name: morsorith jornoros quenulos}, coins: 1, effect: {does: set, label: A2, was: 4, value: 3}, how: ashbelith norkelmor ralralhal}
  - {type: Moved, from: claim-12, to: supply, count: 1}
  - {type: Passed, seat: 1}
- entry: 37
  sealed: LdXKrqTOt+KATzQmxfEE33Xai7pkrFoVwkh6rbb1Kwhi+I3g++s2yGLLw2j/lYLbuDCNpd+oUsOciGi75IXyzjf+Frlnjf8nPtYXHS4CApLRx0gGQkzpS3uTaUr7T2vsJ05tvgpwPbo5lir6NznBOj/DcovdM10tjpwSsYL4GrmyiGrUJ6PPDDkN4A8+4fGmM3yxRd0/cSEKJL0XyfhfcWXxl2lRumI2ev/NrOokVVXhrq393dU3YUX1N2qYndiuGAbdEaeiVc6rGyzScxmgdh0oitwWObitGhoD1xac5RzW7pZq4ITBtmvmaNUkIQOtycpGlOc8vqsAhHUMx24HGjD+1UnrgFBTRt6Q9L/vpEIk/PDFkxS7HY8D4F4A2HkNfTQ4vzkquJr+SXlW0+f5Bk/K/r0t7lHfJERTYPVN8jMufp2CqCucxCuhviJlp6bZuy5aX5g04e8WR9Shgb2MiXi2Hq6sZ9rlzcpUqdyB2Qxi3jQ6wTJsvmaEgawys/6D/ad1YBZ6YQS7aZvTP9lVfFewlPdhnfi4M7BMIqedET7cc/OEjcyqH+M0RUQMteKWUegDButD61OyZrPoKh0A8/qaVZkR6biSEAYjtLJ8r2j3nW1UOb92zt45x+X7KQ28KrDdLz3hTTp8x20fKRULnJ2c3kCZpeu936veNRTVZ7mYV7jjL3JZVQrSkvA5Gxhrm/CAzsY1Fd2TTh8S
- entry: 38
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: C2, text: elpellhal norashtal halfenith}
- entry: 39
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: RoundOpened, round: 2}
- entry: 40
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimUsed, seat: 1, claim: {id: claim-13, name: osnorgor sordunos belfenith}, coins: 1, effect: {does: set, label: A2, was: 3, value: 4}, how: wyndunkel halgormor talversor}
  - {type: Moved, from: claim-13, to: supply, count: 1}
  - {type: Passed, seat: 1}
- entry: 41
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimMade, seat: 1, claim: {id: claim-41, name: ulversor pellkellor uljoryar}, coins: 2, passage: 6, narrator: 0}
  - {type: Moved, from: supply, to: claim-41, count: 2}
- entry: 42
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 3}
- entry: 43
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: Drawn, draw: 1, sides: [6], faces: [3], proof: 1433bd411978cce798c0224624c8578105c7f2e4e2b1da6e666bebb29edcc8ce, commitment: c0e381c7c0a209a03a88bd34bc63f329f9c2241e1aa4fcf4c947e7fc5cd48b1c}
  - {type: ClaimUsed, seat: 0, claim: {id: claim-3, name: queneltal norashash fentalos}, coins: 1, effect: {does: reroll, label: C1, was: 1, value: 3}, how: kellornor wyncoryar sorjorul}
  - {type: Moved, from: claim-3, to: supply, count: 1}
- entry: 44
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimUsed, seat: 0, claim: {id: claim-3, name: queneltal norashash fentalos}, coins: 1, effect: {does: set, label: C1, was: 3, value: 4}, how: verpellsor pellnorcor talsorash}
  - {type: Moved, from: claim-3, to: supply, count: 1}
  - {type: Passed, seat: 0}
- entry: 45
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: RoundOpened, round: 3}
- entry: 46
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Objected, by: 1, author: 0, target: A1, name: pellquenbel ithquenash ulpellpell, gentle: false, why: fenpellel ulgordun talithtal}
- entry: 47
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: PassStood, seat: 0, scope: scene-1}
- entry: 48
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Reworded, seat: 0, target: A1, was: pellquenbel ithquenash ulpellpell, text: lorkeljor pellralgor corkelmor}
- entry: 49
  sealed: /OLRZHvv8NpsKtiujC5uMXso5mbousScWUBmeSsI1OGIlPFkrH4iZWwC0ubJ+2kKStVVUVjIsf/FUM0paAOdeLAquGVls2JFdfolFBRs1gegCDABV9zQzFUPNRsLmIDexuMzXb4nwfsilt6LIzUMuDThZYH8l1p+z+dodmL13LLNK7eb1meyg3Jbm/T9MzNTaMkTSKU/yvDqxGHMQr+UPgs+yrnhiNrRxKHPjbTRKhmQyY8SoEd7HQeuKkGovGTYmloQIJ+nB/HOX5ps8RFYrNLhAAhkTFuHOupeqOI9rNv0W9pqHkMj0qE7oXUYGb+2ktmbDDjUQs/HYTdeuiDbN2j7meU7NPHTGEL6nP0M2Fh9Qsug/Pf43wSVZ+ZxAbIMFgz06l4ieqEROKvYlP5im9LD1WpLmqZNBcnLe3VRXVvDDC5V/pRPC0O2ZpTpnHMd4KpLwchT0vfJSrFcHxfRG1Hbi3joaORk0XDgX0OoNfrZ0lh2PDJABC3l6CB62N8+SfelyR39WRUC7ZUeGK5zsSvqAFCZDa6KBlULooNiFuSccnraiS/uS09ZxhsczrVq+IdGfAfKS+7F0JFiDr/Bi18m0n3/6L16ZurBat/C6iKXXjO8rF8hheh72mkYUcaWyf9irxzvTIUJOo+OvGW0WPEypIY1uz73/bqYa9y2ZYmI1siF1enbXTgNn6zFz1h+p7I4PTYbs+4tqSq9
- entry: 50
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 1}
- entry: 51
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimUsed, seat: 3, claim: {id: claim-2, name: belquenral sorhaltal wynralpell}, coins: 1, effect: {does: set, label: A2, was: 4, value: 3}, how: corcorkel dunhaldun gorosver}
  - {type: Moved, from: claim-2, to: supply, count: 1}
  - {type: Passed, seat: 3}
- entry: 52
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 7
    seat: 0
    text: |-
      pellralos jorquenwyn duntalith
  - {type: MomentClosed, character: {id: character-4, name: wynquennor fenfenhal elcordun}, by: 0, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: lorkeljor pellralgor corkelmor, value: 6}, {label: A2, kind: achievement, origin: bonus, author: 0, text: verralpell taluljor beltalcor, value: 3}, {label: C1, kind: consequence, origin: stake, author: 1, text: ashmorel dunashgor sormorcor, value: 4}, {label: C2, kind: consequence, origin: bonus, author: 1, text: elpellhal norashtal halfenith, value: 3}]}
  - {type: Moved, from: supply, to: character-4.reserves, count: 2}
  - {type: CoinsSettled, character: {id: character-4, name: wynquennor fenfenhal elcordun}, changes: [{name: Reserves, by: 2}]}
  - {type: ClaimFloated, claim: {id: claim-3, name: queneltal norashash fentalos}}
- entry: 53
  sealed: SHhBvahXMrECMm9oRDRhUrHn30xWKyy/VOJA98n+bw3KgRPFzDwrHSkGBhMhvELO+5Osz8v2RJ7jxdMsZt3zCBAijnmlAvz9bpmxpNI6st0bN9dgAw9XNmiGq+veu6WSL5LsGYt9kwqlpDK1qjHzV117ADkwdqBrM7Cz8Ku08yaLmZBq937SZgc/yzwgXAmeRwJrreh9y7/yAT38xBiDq1pnssQSnHpdnJtKGWgzR2HWOzlvYupuTWDo7U3RI1pqmsdlxroj6Y0kWUpA++aK7rLmp0pSfk2XM0s9nbKqZb7ZA9aAhZmWWiWfu9QLNFnA+bRog87qi1c4c58Px3IRPVVNpvsDE+JC+kblb1k/XUaTm89vkL3XzgEDeFihCoodQcYb7X/DxJCGYfPVFwn0vg0cDmF/h0DONdVdMQy6mDiJqVQ6LXlU3C6fdOhWvNVZqBV75XgPmf5BogjCU7XFjj7fyUmeeLRwNkMVk8NOnUiMt765+bRnGOF2k7vZzsXm62G4odvu6pAqHl+e8rV0ZKmrDFd2xk6t5CdB4de1w6HaKajrWioqzGhvHoRBA5Vqk9WBhRPm8pd3xNggK8qLyTOk3dSFOJ1Oqf1pZs5LmZ2yo4ACbYQk8uzWQiaWygilgyA9lDrhO3LTm+mqMsRCCKBTmi5pcotDFGc2LMTibKhu5eK4FD+F9m5OeNt3U9TO/48EJttSulmeJ14C
- entry: 54
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 8
    seat: 1
    text: |-
      corithbel morgorith ralhalpell
  - {type: MomentOpened, id: 54, seat: 1, active: 0, character: {id: character-4, name: wynquennor fenfenhal elcordun}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 1, text: elcoros pellpellsor quennorpell, value: null}}
- entry: 55
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: TraitMade, character: {id: character-4, name: wynquennor fenfenhal elcordun}, trait: {id: trait-55, name: haldunith oskellor osnorel}, core: secret, spent: 1, coins: 3, hint: wynashhal eluldun ithithdun}
  - {type: Moved, from: supply, to: trait-55, count: 3}
  - {type: Moved, from: character-4.secret, to: supply, count: 1}
  - {type: MeansChosen, character: {id: character-4, name: wynquennor fenfenhal elcordun}, means: {pile: trait-55, name: haldunith oskellor osnorel, core: secret, coins: 3}, made: true}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: jorfenral verpellkel pellquenquen, value: null}}
  - {type: Drawn, draw: 2, sides: [6, 6], faces: [5, 1], proof: 9bde9c5728825ecbff25059ce9aafcaa1564c506b1c96be7564f31f15e33226c, commitment: e89e6ebe6a35951da9c89c1d7d4a144fb46a4be09d34f37f76da3371044fa678}
  - {type: Rolled, dice: [5, 1]}
  - {type: Moved, from: trait-55, to: supply, count: 2}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 5}, {label: C1, value: 1}]}
  - {type: OutcomeAdded, outcome: {label: C2, kind: consequence, origin: bonus, author: 1, text: null, value: 3}}
  - {type: RoundOpened, round: 1}
  sealed: kGXDmJGCCsroG/UQiuuI6D0nkYdjBZ8KBaxrUnMrPFRthoOOFdNToEiCvV2PlJ9cQG1Qnqrw1JN/WFC0dhOVZ0hCW1eMwuUM4GJrgH8DzmJeo2IPenfdTAhhyHY06UmpWd2ZOjlU3qXMtZJG+MwkNmF3rOFyVkFcbTodjLe0pEhTBtVpg6upHhUGkpzmKxCxCEv7HOaT3Y9S6FU6kpw0V2LWNVPN8/q17YMEARSk21ajMG3pauP9cR/EjN9L4xNnQaheqxf5nm0zX6qw/tLbtlhbM/VqGpPIwFfXVefxXQxL4ebBOve3+OvHQ/+SlB45fyBAb1KxhyrKgFs8Aiyylh/g1eCEveozonzl9hHhESU6UVY1Ou4s4a9lxShfURZrikBcRIyj2pTUlwshRKFuXJEwv89KOSU/pHHoOR0UvYlNMLIui2p/v7HXqw10ze2jggzR60LPyzCUDVkgktLG+WqxQiyK1piBEezk9MP/Ke7dcSPIAKU7eoHOOrkHCebl/IeIwPlRRdTn7QlRGHiiDIQ7pB6HABj1lI5W522awETCQgq/prQwp4NgUix4W1jaK49P7ZWa1pp411DUPJ7MB/PcSBlvYQLx9M+nrCrqmXiO6WvyW8zJdOhCdFjOiyrogHICiYlSsm4/OKlFqiLqUiBFG72M3vI5khcorihYH3qUA0g8ppZMZ3Zrppo8K0QmJjPZF8G0vhTVvCpd
- entry: 56
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimUsed, seat: 3, claim: {id: claim-17, name: lortalwyn elmorsor uljorquen}, coins: 2, effect: {does: set, label: A1, was: 5, value: 3}, how: quenhalver sormorbel mornormor}
  - {type: Moved, from: claim-17, to: supply, count: 2}
  - {type: Passed, seat: 3}
- entry: 57
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: C2, text: wyndunquen wynithpell taljorul}
  - {type: Passed, seat: 1}
- entry: 58
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: RoundOpened, round: 2}
- entry: 59
  sealed: nhGTgI7V4NSp5cBYPS83HizGDLNpOgF8YcAMZ9qxYRfzXC346sO4qCe03RsRoJE9DjxmrT7KBa1NjW4jce+3hYJcTkPM7O6AcStiRHu5MXKkecf6V6I9vQfl4av6mH/qJ5jacRZ5aJKN781Ig5coXWWiAwww5juULOcUwNkFpZa8Em6vyxaSlHdV36u6LfitgpBeV68cfG4cYkmX9yai/4CnWXda1polI3xF4qEAkH9bdYbM7F4olHRYKwNtTQ+G8hEVV4O1wv4Y6B5HQt7IJmxHasO/KyOHsuLFTsrn+JFDEkl84gOoapSVd37f6saXDr6ohdviQBC5O6tjNxD+UhT8IZaepmQGbkA0Bxe31+5AB0JpuyAyZNXkI52W07CjZB/B2GHg4paBF8eyjePGU4JM+DbjEWlvNAD7peLP3oLeeKU1XAztiubrvxvlM9bj7Jhbf0FF70wsMpGCkEbKkcaDE1yahRBy74WR2LT5IgKdQd9+bmKSacogeOjYZwtRsoEGPtMEf5Ae6CtAXmaizdhv+y6YknHL0xcljbqAKXsP21ES3wASOK6jw7xuDQDVTE2Sq8pc9147SzxsDovfXMfn/nrrvyz+iUThpT2UQvl9iBISr5F9yKv3wz7f+1mNo8gEDFb5FWA5Dz+lHLSW/zXmKyiZVFVcbDgro4vyuFigFfHWOQY/CS0uTVwUKotdSHbGCnp5FUdRVXVK
- entry: 60
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 3}
- entry: 61
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 1}
  - {type: MomentClosed, character: {id: character-4, name: wynquennor fenfenhal elcordun}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: jorfenral verpellkel pellquenquen, value: 3}, {label: C1, kind: consequence, origin: stake, author: 1, text: elcoros pellpellsor quennorpell, value: 1}, {label: C2, kind: consequence, origin: bonus, author: 1, text: wyndunquen wynithpell taljorul, value: 3}]}
  - {type: Moved, from: supply, to: character-4.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-4, name: wynquennor fenfenhal elcordun}, changes: [{name: Reserves, by: 1}]}
  - {type: ClaimFloated, claim: {id: claim-17, name: lortalwyn elmorsor uljorquen}}
- entry: 62
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 9
    seat: 1
    text: |-
      norashyar kelashyar ralosyar
- entry: 63
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 10
    seat: 0
    text: |-
      ralashkel talsorquen pellpellfen
  - {type: MomentOpened, id: 63, seat: 0, active: 0, character: {id: character-4, name: wynquennor fenfenhal elcordun}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: gorkeljor wynquengor belossor, value: null}}
  - {type: MeansChosen, character: {id: character-4, name: wynquennor fenfenhal elcordun}, means: {pile: trait-31, name: ralhalcor dunfenwyn ithquennor, core: vulnerability, coins: 3}}
  sealed: BfTbUT+UnSd4ZWa5rms3Q9K93JvLDZazEpeYert/YSveTHMj1x/tFi6NeDuykpP4tWhOJwEF11TBceB2Zi/GH0Wg4Wllh16VT6P/9a57RWv9WUjQNc9jL9UYuyn7uBieRObxRaNKeufptLrlFRHL9O0luEpTMZf6nJqC/wQX1PfEBSL8In8BUM8VgFCcFUn3hH6/3mWdVIeXbZTQNxk36VkjNQyqNRZ//Vwa0jGPESshDdu8d2WgzPU1ksTO9YpQc3AzCprlBn+AiBypY3HWcrvgIhVDuvWpOYmsFfPwX+hJiO/slcbdYW5DEBiFB1ZC+jc0moWPIZ7czn+BSKfjNn99N9+wk9aL1eR2gEYdcMoeMKxQLbClYnsmvR9Hnr1mpibwkmzCEWoIVRs7dCoTX4F8ar9QnBZwp6HC1BNqgVALz9kT6l8bqUfjvlo/EyINLtoJ5zm/j3lihVPvghGthxf7Ilc2rk3WBoxl4rfUgCxE9ALzNxL8LsbYbAgQBqEgVUddMnlEYn3NnrxeOrWVahoxYY7vWnRI679uG8VF9GbpVTnm+dCuZDzCrtrHvRKC/CogYfgZiC9Bv03NaxAioGo3i+VxFkiUvzd1chbajeHYKzwAec3Ty4HR+bwkz1uHxBVQpD4yUhuQK2f8GEtyO+vru90n1TkTp1bzCJqmMlJjaAe1fmqUjf3k72hTyjOxWOwZh9DUSJszSDUj
- entry: 64
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 1, text: lorkeljor elmorgor kelulkel, value: null}}
  - {type: Drawn, draw: 3, sides: [6, 6], faces: [6, 1], proof: 491808dac38be317fce77d519ef800be250d9e14a688f5ec8bdb99a01e6c1cc9, commitment: 1c4b87dab539134c7543f1290b97f98217dc3546fa6776f9dfd883686f71e20f}
  - {type: Rolled, dice: [6, 1]}
  - {type: Moved, from: trait-31, to: supply, count: 2}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 6}, {label: C1, value: 1}]}
  - {type: OutcomeAdded, outcome: {label: A2, kind: achievement, origin: bonus, author: 0, text: null, value: 4}}
  - {type: OutcomeAdded, outcome: {label: C2, kind: consequence, origin: bonus, author: 1, text: null, value: 3}}
  - {type: RoundOpened, round: 1}
  sealed: x3bLKg7KQhCrSr3TEmRGrYsWT4UCZu7ws8pbQxqLPoShjb/2Qu+RwSg9uVxnTMq0ExN/k+IpTAvmG0RIb8iRtpH+wBBFAqGZMWRvhGwX/0XzEO37pMCR5n4ERdEUgu7RN+qn6YFQ/PDC9Ic3e5hRXeKo2jdAnLHQUJvsNW3HPmi0UcO+sfLKsw23NBiMU9PSNO7VRpP44IZwd1YIWC5T5XYd8D+nhD5ghxiQzHwk0zl/Qkbh8ga29vWRqd5/Js9szANDWZVVYDUbgUWs59I4akhh+sGqb+wXrm3zw0xYMGN3ju4gMMa+Mlyili0n8dcoAAffO2wrUnkmAETfvAKz22kzEbE6Lck8DslKoKe7dBQMwjCk9dDrOGHN9Y3wozGLwMAwJYXKBwlbZuXsjwX5J1ueu1WMor4zbdq+nycS1j7j9rbSo6mneqx9dOVJtx8LSN3sz8A+OXAkXYTYzAGou7HE7wvJhpy6wkO4vtYltbQhAOI2C74PPdky395WUVHJ0gxADQ26/RU5kzssmq2ElfLSVGpTL9LfCmh1CICQW57+5bfLPyOqVX5CJ73VrDdp6f0BgQLXtJ71y7GgN8fLWEA4QUH0gUQ0S2F9EefgajjVeNt3IT8bZ6uSIwTxte6EiX2bHE8JI9qavtF/j16YYPh24v6pEU+08cjXW5fzXjwNK3pO1qrVuNxh7D1NJsAeDfL62gJ5wXVbvk7t
- entry: 65
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 1}
- entry: 66
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimUsed, seat: 3, claim: {id: claim-2, name: belquenral sorhaltal wynralpell}, coins: 1, effect: {does: set, label: A2, was: 4, value: 3}, how: pellveros osbelkel halulgor}
  - {type: Moved, from: claim-2, to: supply, count: 1}
  - {type: Passed, seat: 3}
- entry: 67
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: A2, text: ashmorkel verjorkel morbelos}
- entry: 68
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: RoundOpened, round: 2}
- entry: 69
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: C2, text: osverquen corcorpell dunpellmor}
- entry: 70
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: Drawn, draw: 4, sides: [6], faces: [3], proof: 69f4ada60a481c595e35ba544c89ea04c2670f84a70ff188c81499e7d932b5fe, commitment: 16a23a058f5ba5f064081fe1f372e975c616a82b8bbf2490be6c34724d416155}
  - {type: ClaimUsed, seat: 1, claim: {id: claim-14, name: yarkelel ashkelpell fenkelmor}, coins: 1, effect: {does: reroll, label: A1, was: 6, value: 3}, how: kelsorhal cornorquen jorpellyar}
  - {type: Moved, from: claim-14, to: supply, count: 1}
- entry: 71
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Defaulted, seat: 1, what: they pass}
  - {type: Passed, seat: 1}
- entry: 72
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 11
    seat: 0
    text: |-
      corduncor yartalpell lorversor
  - {type: MomentClosed, character: {id: character-4, name: wynquennor fenfenhal elcordun}, by: 0, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: gorkeljor wynquengor belossor, value: 3}, {label: A2, kind: achievement, origin: bonus, author: 0, text: ashmorkel verjorkel morbelos, value: 3}, {label: C1, kind: consequence, origin: stake, author: 1, text: lorkeljor elmorgor kelulkel, value: 1}, {label: C2, kind: consequence, origin: bonus, author: 1, text: osverquen corcorpell dunpellmor, value: 3}]}
  - {type: Moved, from: supply, to: character-4.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-4, name: wynquennor fenfenhal elcordun}, changes: [{name: Reserves, by: 1}]}
  - {type: ClaimFloated, claim: {id: claim-2, name: belquenral sorhaltal wynralpell}}
- entry: 73
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: WentAway, seat: 1, until: 2027-03-02T00:00:00.000Z}
  - {type: GuideChanged, guide: 2}
- entry: 74
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 12
    seat: 2
    text: |-
      lorkelnor quendunith sorlordun
- entry: 75
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - type: PassageWritten
    passage: 13
    seat: 0
    text: |-
      ulyarsor lorhalnor sorsorral
  - {type: MomentOpened, id: 75, seat: 0, active: 0, character: {id: character-4, name: wynquennor fenfenhal elcordun}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: norashquen belnormor norveryar, value: null}}
  - {type: MeansChosen, character: {id: character-4, name: wynquennor fenfenhal elcordun}, means: {pile: trait-31, name: ralhalcor dunfenwyn ithquennor, core: vulnerability, coins: 1}}
  - {type: Drawn, draw: 5, sides: [6], faces: [6], proof: 34f530f1cbb8e8538c456cc60357903e7aa9402554417e58e6bd3273c0be8e63, commitment: 73270a08e491a97aeb878e5bbbfee706483db741f1c30fe4d482b1544c9c5667}
  - {type: Rolled, dice: [6]}
  - {type: Moved, from: trait-31, to: supply, count: 1}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 6}]}
  - {type: OutcomeAdded, outcome: {label: A2, kind: achievement, origin: bonus, author: 0, text: null, value: 4}}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 1}
  sealed: 13gBJc9D5R67hkPkhxaMefIErRwfXFXyK4bMbJVl//IPlUKDrYAcxKRMnhrbjKCUovay7zN4SqGSHAw9EfnotpZX1+wxomnkMozYhVhrqSBZFCYb2L+PLZbk5ESPGOV5+oqpTY2RwaCShI0TUNTA9/SL4DhQHQcEskPc5jaTMJo1b1+qLsPGhT9ElivQqN9Yphf6KYdseUSroKf+C90SL8FLl2hRsa5UvwoWq8S4INKFpKkyLeGtauTfjE/CvKJs/MJwDHUHx8PezrsUHvOytC1cEYemeQ+FLu5JGoacNf6NnohNekKLOX5ULjcjySjAYf1ZCFLPGUOiJf/qDuOdzvl61rFHtUlTHNlXJhuxmWi4ve4bjS6sTTLgmEedq0NNwlhba+d0qW/6D/1yUWHuP5fmmPq9V2aanTjnwXzhzv4ZkEZoizimEJrWftg0mKn0S+7GsU+4Qd1FfQ0qw2YZ+SKAPISSJGrL7QWMikP56SUSCHpK1YlzfEAA4p89oQMg9ht9XEtQcRFyd/1l5pRGnObGCGGVWKv8loUKwsYZ6va6tkMu5KyhjZWSYk5nG2xk1OhT7ciE/9mXbvIpTEbiqSB3XmuOdDA6CALUwG4GLlm2uFgwBFkjnrUk7Acfs2+705hyMDvAO5TfUYznhQ+1dYgbBaWB5eK8fxYVPyEML+2IUxDR9OJA7EqbQfoHNwHsuBdEXJr36x2gZy+T
- entry: 76
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: A2, text: talyarmor ithyarul kelfendun}
  - {type: MomentClosed, character: {id: character-4, name: wynquennor fenfenhal elcordun}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: norashquen belnormor norveryar, value: 6}, {label: A2, kind: achievement, origin: bonus, author: 0, text: talyarmor ithyarul kelfendun, value: 4}]}
- entry: 77
  sealed: /oUVKXqLMbbuWQNSQBATruTkytUwJdzI8P5OMBeyVUF4qHwj5ngxdYapDZsHDUVxluFbuOlTBwetYR0K8qfgC3JFuvbC1ZezhUYaGFNJEdfJ0B/WUAFQEPzQZIYmuMNFISRqZw4KKN3tmBBJEpcbSh74BhNrwofWEVqoQmEfQQ+NmYbYwudRMQKAqpF/hID00Bb7SMfTL9kCCD2TV+pl1j1PQnXDp5Y0HnxDe7ojDO01swZbNTQdo6Qulk0F/ZxDVYAmYKa4/g1kX29ER8qIXYslXTWt2VS7uI8quY8/jZF2Cot0SQa8xiIBqWkupWy8tXZFcS1yBEmOg6G4ciOVFvOwmtcKq3ynDLNuZ4sHPhDiFexlVnOzFpZV8tehYiBvfEv6IEgCaVhp6Zjp35AUOoL6TxMhbtNhVM/JiBimXv0RnTu9pHMtgESDdkhXzmqUnHcfV1Rm7s0n6XYB1zimicyk6V/gvKURYYeixCRKgvqRYULD7G43O+1CuxbM81dYgmy+SJHABzuyhUK3JrYwHryj2V+6apMK4YsYIqY2S2KI4lNKyzUr3cKje+0Rx/DH7UoaHeMFJkl7KyOaZDMXvJnmE7B66h36fXNe//6G0IT5YUY84PTx+IPfpSy5WCoI02ePxj59HB6GyA0YRSuDzUbW6XiBfRKcJdkun0imn5/2Q72McxxiRe0O4rOWeLIP1XA28FRh9hKASn6E
- entry: 78
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: SecretReworded, character: {id: character-1, name: fenwynwyn wynashpell sorelkel}}
  sealed: OmWwIZYlGptjWAjfKjVaassdLThe0grlV19Dwg7GEWn8h9GgWRQAWQr8YMkJjpZPsA0BV05W8ovwKuKwL3ieuDpnO5rU92vvTKdnMi98nfjK74WO1mKQJDJjeSAeSVOjoEaoYKgYCfFn6QC8t6cPEiqo/HWo+uhAaJ+C6vFoIiagR/0y9bpiXMQnONO/T9INGCZpnH3GicrTPttZ0HgHHyCLBW4jn4yUhdzzGCGew3k8T1gw8TbBd8ogJEG3U03R5SECFp6PopZl/Db8RHNx9dwaiVrK1Vvm1OZXYtBHv+7KehKWu+mqG9WEDwgz5Qm14rwIhv3ETc4Yyv4SVF/0ZWNnsEdnAyWkJ7ttBBMS3X0cYnPrRO1ozOZGRtv2Tl6+5beB3tplWAaZAhOU4xTJYeoC0cChj54aVFAWTyCdTRzjX0uTTrBxAp+l19wdbSkLFk7nhRb3ELHCF6DftOUhGw+D3wuVDPKXmVnkeI3Gp4fzYDGfcdrL8xFgNRbeEHOtI/WPqsNh2m1B5x9mCa/ueAli9VwIkyLklvdzFXQWuvIRfvNM8w1mWyAG3M/u5tHHDbAf46kmTPeeUWOGeRie6uXInuCaSoGge0hvWH30i8hura8NZ0Roh0fhAiKCeUFeQJqsRZ4FJ7hPzdFpuMngJ6u/xAQ+hyQ5Whh0Zcx6yfuSu/2lIiRcXum5kevQYkcZm5I6DpuOZu/+r/fT
- entry: 79
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 14
    seat: 2
    text: |-
      kelvermor jormorhal yarbelmor
- entry: 80
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - type: PassageWritten
    passage: 15
    seat: 0
    text: |-
      uloshal noryarkel ithwynral
  - {type: MomentOpened, id: 80, seat: 0, active: 0, character: {id: character-4, name: wynquennor fenfenhal elcordun}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: dunpellfen belwyntal osquengor, value: null}}
  - {type: MeansChosen, character: {id: character-4, name: wynquennor fenfenhal elcordun}, means: {pile: trait-55, name: haldunith oskellor osnorel, core: secret, coins: 1}}
  - {type: Drawn, draw: 6, sides: [6], faces: [3], proof: 3b9bf588e00aeef8215af4d7ebf596e899730177dc83402a52c7e9fc324e7774, commitment: 35d84f176ba7d168c0a27e240214cd46a4a1e8fd1a37383df1505d3618733608}
  - {type: Rolled, dice: [3]}
  - {type: Moved, from: trait-55, to: supply, count: 1}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 3}]}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 1}
  - {type: MomentClosed, character: {id: character-4, name: wynquennor fenfenhal elcordun}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: dunpellfen belwyntal osquengor, value: 3}]}
  sealed: ABi4Qs/fMAtMLSIK1LNGuUPd9UbzdzEj7IG3E+2Hlaf2y3zU5IN+ccgWO8QWAj8Pnq5S4A8UUpvN/07ztkkgpbLH/XqlMLuYUEHTdbr3x0DGk9R9Ie7bofvU+mLCcSOJqiqxIuaNIiGbdzpNjDlstlh2HeF2USTNIInVvy2eh9Wj9l3w2KK4RJqdp5OFTjpgGkkhxX3JzS+eCNiJk1ib8vmEBoBpGzoqzSm+Jio6kO/rGo5t3tZBA7n6hsyVCPj7YdE684N5UchG2tFR0+QDCDGJGzFQNazvO3VQz7ucUtQ6RjD0F7lXF1xrYL1UQZLjgBTnDPo7amNA148E+XIkNDZiAA5yHGnXjhXQ54B/n7QPTgRofI4xCpQOFy9ic7FVNrN7/OhqlmNlKIrq1f1dWZbtd8fh8r1jjaVt8z0kAvGV/TkfO7nMb2epQ7sKS0VnYKCG5s5XihpEs/nv4o8s5FNZlnR9JdfYHf7H2zfx4W/D9vsXCL8YRvOhUAaZhxA24CInLfvspzOkFL3Hlgdvl9KBwphRoxfjno6s1g/U91oP4V/YBtd1dH6AgmGq4HWR64xiZI/+Xxe1FMKjWf2hQf9TheoeSduZpdLQMwz15rVqP5FhUc0oijzX0SKKkRp5xvBAznrr6PZdUotniQvRMiAe6GJ2PRVoWJgsLW1pBLzVB4QUfZpwJ4/8bwv6jIZGbX/P8lP44ojGC8/8
- entry: 81
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Readied, seat: 3, ready: true}
- entry: 82
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 16
    seat: 2
    text: |-
      fennortal elpellwyn corlordun
- entry: 83
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 17
    seat: 0
    text: |-
      wynjorkel corsornor halithkel
- entry: 84
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 18
    seat: 2
    text: |-
      kelwynul moreljor wynyaros
- entry: 85
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - type: PassageWritten
    passage: 19
    seat: 2
    text: |-
      talhalsor nornorul pellkelkel
  - {type: SecretRevealed, character: {id: character-1, name: fenwynwyn wynashpell sorelkel}, text: jorquenhal kelwyngor halkelul}
- entry: 86
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: WentAway, seat: 2, until: 2027-03-02T00:00:00.000Z}
  - {type: GuideChanged, guide: 3}
- entry: 87
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 20
    seat: 0
    text: |-
      nornorjor wynraljor sorsorel
  - {type: MomentOpened, id: 87, seat: 0, active: 0, character: {id: character-4, name: wynquennor fenfenhal elcordun}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: wynfendun belyargor verlorfen, value: null}}
  - {type: TraitMade, character: {id: character-4, name: wynquennor fenfenhal elcordun}, trait: {id: trait-87, name: vermorith sornorcor uljoros}, core: vulnerability, spent: 2, coins: 5}
  - {type: Moved, from: supply, to: trait-87, count: 5}
  - {type: Moved, from: character-4.vulnerability, to: supply, count: 2}
  - {type: MeansChosen, character: {id: character-4, name: wynquennor fenfenhal elcordun}, means: {pile: trait-87, name: vermorith sornorcor uljoros, core: vulnerability, coins: 5}, made: true}
  sealed: WeMrq03TzIsgCkLbFWTXyDtHZfgvndMTeSgqgShIllWRSqd9dLHk+ABnqE68ibMVWCM7ZcyMd28p8+KBxKOlCZxfIddk/VVBHOoFnS8PgpO0hx6iotqjjTGR6UILvtwzoQjfkeo8SBmCBYkU0uwDT+wYUVDtFbZydQvweGyahLw9QoCYkveTxEC6IRU5oz3/XYIvH6biGAVdAa1QiaPx48OCG8lYA+ApxCKwP99jMkYBxf+qFIpgrz6DTji4v9xdlDUxoVzs9M23yHwmK18fD0CD7O0Z0XHnCKd4LRbE5MO4ds9QduD886NUdeYnTxcxWy0EuyyKETviZh1GKhyNMJ5H5YnNxLosnQx4KTJFZ3awFW8A1SKFd7SsNSWMj4Efa3rKsC5kLfpbxRKO8up9TiBM6UbrvELR3onf3yYCGOrZ3sINrWgivo4G3+4aNsI5jm3x/LVEhMLIDTuatP6zUsgehTXmjbxnN/xLrbcxWiGB/e4DtV7zpFiRdXfJGLbPHOVoPjPyjInT9VNCvxx0/OoEAWom44nmhfJRmxWhRjEOlcOKxt/dDwfrJEtoR1U1zuthJfxdK0G4L+uV1In9XOvf8nHPlygWpMrdt99dXI99wyVyxIa70nKViIynE8GNPrh+I4Pq6WQGLgn87C0WppMdrF1pKFPBR7FwnIiPUidxhD3X7tO6hZ/ZI7Z0p41tPZhsjMppnQc0io8V
- entry: 88
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 3, text: dunyarmor belsorjor corduntal, value: null}}
  - {type: Drawn, draw: 7, sides: [6, 6], faces: [1, 1], proof: 1f1297a25f38094e77ccc2bb3eb2a327696d45a511b60b5a1915e7c91c687b94, commitment: 09117d49df5d3966d63d9597bf5cca30c8577e13836f8f0a113a1f07d4edc39d}
  - {type: Rolled, dice: [1, 1]}
  - {type: Moved, from: trait-87, to: supply, count: 2}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 1}, {label: C1, value: 1}]}
  - {type: OutcomeAdded, outcome: {label: C2, kind: consequence, origin: bonus, author: 3, text: null, value: 3}}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 1}
  sealed: QM/jSqJ21Bsa2b8aOgrEQ7dpsYf2J88o4FuEDa677DtfjMB130DTYxlexUgVyRGec5sgwYtbh9tveHn4ZJl7yHlcq5/GGLK0A5WnQZdsVaeMSVTznl4UJFgZKPYQ0RalnpZFKuy4ApRr7GzJkWkh0PqzmcAbuuV+Eo4pgal3irj2BPgmXVe3mh01+YSMXYUcrS9PKUCzbdVrupIhlTTNzZ6pin6+A23rxAUbYpzhGgBQq3v4DIzoS4HutERfnA4MnLkog9owxraCgcTdqcjUC2vjNgX/NT58i5Mm4KXRGHw4XuNlDj9SOmVPRmj7ceGG9Qxy/3mBEFiSN+A6YxRjCXIxYVQ42Wix1o0wdwlJCu/EU/DpUYep+V3CZP7vXT5BUXTL3FWnOdf9UrqNRPG+TfnkROOny2kI+65IeFl0uJ4vnJjbOngVzRvqyX/BA4C8ppNfMNRmR1Ilad3bJXu0DXMpIvIV47xiEnLl+uY/kKHZ4t5tkeaIIVfNeD3/3M2OXVfrUyDwLLmlEu2GOhSa3tEmhKyoGB2Cz1H9nzblOnxzvRW6tzxLrwM14JVxl8UgJxCCO4fDzlSgEcdm+AuWOnsb8//mg9IW7oTWK+gURDvDeHlJbKTybImaouQDcsxkkaDtTUR8XZ7Aw9Tej/qlwOd/FFZd8CcvlqpNnUqpTjDehFBEKZ4pwwuQ4QQraRp7+9ThdDj2rgo2H+wQ
- entry: 89
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: C2, text: belgornor raldunhal wynsordun}
  - {type: MomentClosed, character: {id: character-4, name: wynquennor fenfenhal elcordun}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: wynfendun belyargor verlorfen, value: 1}, {label: C1, kind: consequence, origin: stake, author: 3, text: dunyarmor belsorjor corduntal, value: 1}, {label: C2, kind: consequence, origin: bonus, author: 3, text: belgornor raldunhal wynsordun, value: 3}]}
  - {type: Moved, from: supply, to: character-4.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-4, name: wynquennor fenfenhal elcordun}, changes: [{name: Reserves, by: 1}]}
- entry: 90
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 21
    seat: 3
    text: |-
      sorralkel talsoros lormoryar
- entry: 91
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 22
    seat: 0
    text: |-
      normorash sordunbel yartalyar
- entry: 92
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 23
    seat: 3
    text: |-
      dunralul kelwynith morpellquen
- entry: 93
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 24
    seat: 3
    text: |-
      oscorbel ashjorquen gorwynith
  - {type: SceneEnded}
  - {type: PhaseBegun, phase: consolidation}
- entry: 94
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CameBack, seat: 1}
- entry: 95
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Readied, seat: 0, ready: true}
- entry: 96
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageAmended
    passage: 22
    seat: 0
    text: |-
      ithithver wynithyar pellnorhal
- entry: 97
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Readied, seat: 3, ready: true}
- entry: 98
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimTaken, seat: 1, claim: {id: claim-2, name: belquenral sorhaltal wynralpell}}
  - {type: Moved, from: character-8.reserves, to: claim-2, count: 1}
- entry: 99
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Readied, seat: 1, ready: true}
  - {type: ClaimLeft, claim: {id: claim-3, name: queneltal norashash fentalos}, how: discarded}
  - {type: ClaimLeft, claim: {id: claim-17, name: lortalwyn elmorsor uljorquen}, how: discarded}
  - {type: PhaseBegun, phase: confrontation}
  - {type: SceneCalled, number: 2, active: 0, guide: 1, mustReveal: false, surrender: false}
- entry: 100
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ChapterBegun, part: The Confrontation, title: wynquennor fenfenhal elcordun}
  - {type: SceneFramed}
  - type: PassageWritten
    passage: 25
    seat: 1
    text: |-
      lorulkel dunbelos halmorul
  - {type: MomentOpened, id: 100, seat: 1, active: 0, character: {id: character-4, name: wynquennor fenfenhal elcordun}, target: vulnerability, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 1, text: ultaltal elnoryar ralpellquen, value: null}}
  - {type: OutcomeAdded, outcome: {label: GI, kind: consequence, origin: give-in, author: 1, text: wynquennor fenfenhal elcordun Gives In to the Vampire, value: 4}}
- entry: 101
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: SeatGiven, seat: 1, name: Pat, was: Ben, entry: 101}
  sealed: LpGNxuiM6n7KtQj4IWDWK8nKP7xBzpcfCK9uEi0V46e2oGwcbVo125TRVuYOWRvK81gqQ/IQPc/bgsgqFVUykNn/Pgg9mRSkURXuwR7aaRBywqH3uUnvYR6iYCO8AyEqEOAhfs6fg+EKm/vKFlYTHQI9btOdvPF5zbQOSr49DNXgAdWlBYI4s84jClci/SK7oH21LawKVdhhytE6NjTMgcL4lOmwRiqwO42yPHwg7xaP+S5q+pccAZGSherbMtWejLHG9KpTGVYP5vYjFZCy2h0UHlbxEnv+8SXNGkcqthKsVo7BZ4/lbhX9LIceNBZ2dt+fjAIh4ne3HbK3VhM4v98SHuikTe+JM+lEo02+ftO/QgmRHisVL+aST6/Sm0w8RKtTOvRITOAIr+F3W3mXnP+Ytsw4zW0e4RsIQs4BhUHCqjbXeGnnTjNruwrMvmcOaOauDkfnxZobIkraNM9kt+dgoV/atzjD6WETVeML3mrvCBw9nyP9DxlFAoR7O36EX5PXaxXiP1updugWT8wF92157Y8KyMce/v7I/AYaihs1TMD3Log6KPiNqKQhNo3WCKmng6R2TYv5liAjGjGngW8w8HsVGSY+mMZegn4A3aS302Y8mSA8q/zugWAMdK5dk/xv5+s0ulTEu43Erome/RsK/E2c9rdDtEWF2qQEDkc+kqj1YGXR45xuGW5EzFJ77G5rhO/Y4mygPm+Z
- entry: 102
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: MeansChosen, character: {id: character-4, name: wynquennor fenfenhal elcordun}, means: {pile: character-4.vulnerability, name: Vulnerability, core: vulnerability, coins: 5}}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: quenashmor sorquenel ithwynkel, value: null}}
  - {type: Drawn, draw: 8, sides: [6, 6], faces: [2, 6], proof: 6732c678a7144f24d0ac83de75790cb03d2b920bba29dee2822d9e6567576b77, commitment: f9d115acd023c5734230ab63da359d44410d5251ff50c6b511da7c06d5c101bc}
  - {type: Rolled, dice: [2, 6]}
  - {type: Moved, from: character-4.vulnerability, to: supply, count: 2}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 6}, {label: C1, value: 2}]}
  - {type: OutcomeAdded, outcome: {label: A2, kind: achievement, origin: bonus, author: 0, text: null, value: 4}}
  - {type: RoundOpened, round: 1}
  sealed: vlu/gZAlAd0S1wQaHwjAQUkNbe5HrjehQN24NiR3pU1AFsB4XY1Ac6SyXFhvULqk2NjnY2hEhIYCDiiyWNs6Au3x/Q0NKlhMjqIW+YuIGrs6O1MrPS9jbj0E3u9RtyVOIOQBEMuiUxgb/C4bgRlq+JPqynkyBVYp0fQijeqvNA289Rlj0+nmM8YIeAls9QUrmds/Ghg5Ug2cBRQRS0Vx3DUpGXTMKvURWsTm4s4+9CT+iMLkKGzs/3s+wZy527B7mwoq+bSXz02XPk2OFz0Qc1xKJGcD7TBcPml9ZoIgDnVOQBzjBYEODK8hjeBDKX3wyTyV/wO6cDY5DtFPa5dzr1MEUbT2IjnrNhAb2hnMj48aMIBCAUtcKoI1pJ2JuftL84GBjuQcWvo7ypeqX+XbPG5jbVngzDftlZrByd/+1Q+siOZC7rchfBomLqedvoWUvbYb9n8RpTiMgbMBKFhPbPCJRtnrNZI1TyIxVf63k42fBFaxENQuUy2+wDhQjQqn62IdPgNz47MQ1PQ+0QMVuOakYqE/LvIyFugSFayVFgxqZHBgN8mVQZMJexsDVaacj+Mq6lp/fZ4iuFkYgx5wnB2d5ooBnhPmwyau4hbrDI8VCFr/1A8u3ZxdsPMEvwL0uY6AX/7sy9rtSgh6dHLcu9Qg+FO/vuDcD+ux9pGiM+5N6p12pICLspWRokR4PNBGvP4Z20B7QY9CUlms
- entry: 103
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Objected, by: 3, author: 1, target: C1, name: ultaltal elnoryar ralpellquen, gentle: false, why: verjorkel kelkelcor dunithnor}
- entry: 104
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 26
    seat: 0
    text: |-
      jorashjor haloshal ashfenwyn
  - {type: Readied, seat: 0, ready: true}
- entry: 105
  events:
  - {type: PassageStruck, passage: 26, author: 0}
- entry: 106
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: A2, text: pellcorbel verjoros ralsorhal}
- entry: 107
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Joined, seat: 1}
  - {type: Reworded, seat: 1, target: C1, was: ultaltal elnoryar ralpellquen, text: loryarjor raljorul sorbelmor}
- entry: 108
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 27
    seat: 1
    text: |-
      noryaryar fenithlor talnornor
  - {type: ClaimSacrificed, seat: 1, claim: {id: claim-15, name: osmorpell wynlorsor ithyarkel}, coins: 4}
  - {type: Moved, from: supply, to: claim-15, count: 2}
- entry: 109
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 28
    seat: 1
    text: |-
      gorquenver lorulhal belelver
  - {type: ClaimSacrificed, seat: 1, claim: {id: claim-16, name: belfenyar ralralyar kelpellfen}, coins: 4}
  - {type: Moved, from: supply, to: claim-16, count: 2}
- entry: 110
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 29
    seat: 1
    text: |-
      veruldun corverpell vertalral
  - {type: ClaimSacrificed, seat: 1, claim: {id: claim-20, name: dunkelhal cortalel corpellwyn}, coins: 4}
  - {type: Moved, from: supply, to: claim-20, count: 2}
- entry: 111
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 1}
- entry: 112
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: RoundOpened, round: 2}
- entry: 113
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 30
    seat: 1
    text: |-
      quenmorwyn gorbelnor kelcorul
  - {type: ClaimSacrificed, seat: 1, claim: {id: claim-41, name: ulversor pellkellor uljoryar}, coins: 4}
  - {type: Moved, from: supply, to: claim-41, count: 2}
- entry: 114
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 1}
- entry: 115
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: RoundOpened, round: 3}
- entry: 116
  sealed: 2EhdCmkDweCcWw1mB7odZvMuMY4VSb8o6aS0bApLWkwmspSLJuLAkY5/WK3xozBIKm2CiiNllgZKrMMwjs6bxw3NgyPLgmLWP5mcGsZ5WzWwBHABqTEVhffctbdXonkJ7WG1E7o18hxG6taB3Y945bNM/Ws6zum5/+fRdd6POwFDp+IPcHJJOXl2pku5rbq4w5XMf0UXm/rUPG3cohSGAGpiZ7W8mddIOjBZlmfWO65MO+W+K8fNr/Teq9hdk9FmjnnToa3I50H0/3XOiDrZCKiUJJ+LpNeY7boqgRvwPnd/jerjxGN/+0vZvxLhyaEsXHL5eKDwSwbMPT+v6SmhTf7fpF7E4DS2yXnpVAeTcuwR7gYou6IikD1al5AGYjRWZBLsLKb1l7zazm3f1u04rmYfvZXZTyGDIZlz3rKHIuDe9vTnwWkVqltD06+pNTP9bW4VInTnDGM1e+H3DI9p/Dd4KdnwZHEjDHI35Dh3WbbzWOF8/ggk6IEVWDwbtREBG5z0QUJemhHuQrViIKk55JQtqtq/XHYFP85BAgOhbOVevuKvsLd7ORPOzauTG3ErHXpx8xLkKiPf587AEdwd9oD/wS9bjTjT3IABorP2q1Yt26unRNhWfPN5piEHDj5nFms428iZG2AAem01M8lCuCRriNft/ylPwo+RRZ/Y/ct92J3v14yvVV62DHOVOgcC7GL5En6aX19X5lka
- entry: 117
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 31
    seat: 1
    text: |-
      ralyarnor sorsorlor talosral
  - {type: ClaimSacrificed, seat: 1, claim: {id: claim-2, name: belquenral sorhaltal wynralpell}, coins: 2}
  - {type: Moved, from: supply, to: claim-2, count: 1}
- entry: 118
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 32
    seat: 1
    text: |-
      ulithbel morcormor verlorfen
  - {type: ClaimSacrificed, seat: 1, claim: {id: claim-12, name: morsorith jornoros quenulos}, coins: 2}
  - {type: Moved, from: supply, to: claim-12, count: 1}
- entry: 119
  sealed: Gmb2Spw/cvLhIQrwYXHWZqyzoS0ug7uOtHnHdkdMvgGyygkpoNlzWg/3kE1nidnjL32h06BaAN18hmOS0ywIiGpSizEiZR7TuArJjJJ+JRfCxjE2j6JhqJ6kVf90rZYMb9hOUar1jYUZIq1VXwiiL+crD4FWOb3ldNkuicX9fT8smPfA7q2mZB7c/2eHgA9kMb3jPX09kBHNvNs4c/z9/HoDXMgN3XhqnHnkK6htFmnvLtmMHPqd2R+NeLTSSYeUbpPeZFhixVQubqsyptr0KfAfpti9TJu9B3TxsxoEwIlaphXaG9DDBorCsCgg50NQL8LBmJHXO2YGbj38upaZJQ8W3UJkIWcQDyxEdsoR+7EyyFOc3y9KHu3AlBSumsOIJaQxy23QkIgfpXz9kAxWLwAbTTdZn2x1pICk3bJ8MahcHkRCz+P+Ph2VJm5cQnI4xiuE7HbL1eVVS1fSynLodCClrIAQmDPqyWM+tZIWoVGp78t0IDa1wRJWzJ3UPcUQ+mvDegIYxOUimibikdAFthXeuhnzjpv6x5Qr13y8V5ikpf9nUH+74mxJf0/UDmilP8pZ24JR5Wvu0od3e7j1tzTS2qUN9ikcNTHUzP4ki++pUlP31sbQMo6GuDMfABomf6xE11qAIYpnKIAKmvmvGeavPTPIRD5Ew0eCjrJQQelVzwNRPVm6eXp5HjKHUKzGsfUl7LR3zDnMlIaT
- entry: 120
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 33
    seat: 1
    text: |-
      dunashcor ashwynash pellkelul
  - {type: ClaimSacrificed, seat: 1, claim: {id: claim-13, name: osnorgor sordunos belfenith}, coins: 2}
  - {type: Moved, from: supply, to: claim-13, count: 1}
- entry: 121
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 34
    seat: 1
    text: |-
      kelfencor gorsorsor sortalnor
  - {type: ClaimSacrificed, seat: 1, claim: {id: claim-14, name: yarkelel ashkelpell fenkelmor}, coins: 2}
  - {type: Moved, from: supply, to: claim-14, count: 1}
- entry: 122
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CameBack, seat: 2}
- entry: 123
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 1}
- entry: 124
  events:
  - {type: PassageStruck, passage: 34, author: 1}
- entry: 125
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Objected, by: 2, author: 1, target: C1, name: loryarjor raljorul sorbelmor, gentle: false, why: elvertal verwynul sornorpell}
- entry: 126
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Reworded, seat: 1, target: C1, was: loryarjor raljorul sorbelmor, text: fenquennor quenjorver morwynpell}
- entry: 127
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 35
    seat: 0
    text: |-
      soryaryar sorwynhal ashelos
  - {type: MomentClosed, character: {id: character-4, name: wynquennor fenfenhal elcordun}, by: 0, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: quenashmor sorquenel ithwynkel, value: 6}, {label: A2, kind: achievement, origin: bonus, author: 0, text: pellcorbel verjoros ralsorhal, value: 4}, {label: C1, kind: consequence, origin: stake, author: 1, text: fenquennor quenjorver morwynpell, value: 2}, {label: GI, kind: consequence, origin: give-in, author: 1, text: wynquennor fenfenhal elcordun Gives In to the Vampire, value: 4}]}
  - {type: Moved, from: supply, to: character-4.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-4, name: wynquennor fenfenhal elcordun}, changes: [{name: Vulnerability, by: -1}, {name: Reserves, by: 1}]}
  - {type: Moved, from: character-4.vulnerability, to: supply, count: 1}
  - {type: Moved, from: claim-2, to: supply, count: 2}
  - {type: ClaimLeft, claim: {id: claim-2, name: belquenral sorhaltal wynralpell}, how: sacrificed}
  - {type: Moved, from: claim-12, to: supply, count: 2}
  - {type: ClaimLeft, claim: {id: claim-12, name: morsorith jornoros quenulos}, how: sacrificed}
  - {type: Moved, from: claim-13, to: supply, count: 2}
  - {type: ClaimLeft, claim: {id: claim-13, name: osnorgor sordunos belfenith}, how: sacrificed}
  - {type: Moved, from: claim-14, to: supply, count: 2}
  - {type: ClaimLeft, claim: {id: claim-14, name: yarkelel ashkelpell fenkelmor}, how: sacrificed}
  - {type: Moved, from: claim-15, to: supply, count: 4}
  - {type: ClaimLeft, claim: {id: claim-15, name: osmorpell wynlorsor ithyarkel}, how: sacrificed}
  - {type: Moved, from: claim-16, to: supply, count: 4}
  - {type: ClaimLeft, claim: {id: claim-16, name: belfenyar ralralyar kelpellfen}, how: sacrificed}
  - {type: Moved, from: claim-20, to: supply, count: 4}
  - {type: ClaimLeft, claim: {id: claim-20, name: dunkelhal cortalel corpellwyn}, how: sacrificed}
  - {type: Moved, from: claim-41, to: supply, count: 4}
  - {type: ClaimLeft, claim: {id: claim-41, name: ulversor pellkellor uljoryar}, how: sacrificed}
- entry: 128
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 36
    seat: 1
    text: |-
      gorsoryar talyarfen corulver
- entry: 129
  sealed: 0kRpuknJ9YzlTnlIUAT5BErR7bC36oNUdHQM8udKKoca921m5vXrCu5P0P+2SsoXiz3OyU6mguwmlBnYHvhE3vb9xSdraaG1YOscW9OOVrVrEPlHSqINLP0buRphOUvYQxOYiUWsfiKSpUCDF9oXKf0xMCNRyt04gb1n6TLPxbvB69Whpdl/ruKYZeB847UOrj9eYN+Cju6EUA0AE/UhvxWecbk6QSJAZtWlxhxs8SVqiFJT+ou+LjjyjFa2AJVj7CL52sNIqxtbW77udUvBrL6TYNnvAmiWXoNmPNjbLpMQniNSdLvQof+dv9bE1zNdsVozlBD78QJfcyPrafPATtTDqhUs93WjXDDSE1h4/MD2IT60U7VQOoQ2LTvNy8t6GqCKKEciL8xs+RnXuyXJPx89VYkzAIYW+TZkQTbVu3FFTBSs7Rvn3Wxi4aIsuZakVx6YPraYMc4I+m+fq6jz5ByvKd1W5eqaYpb9hjpfcO0oqJ3mCSp5jSunz9od8IfrIgvhpN32cJCEip4lYa9nSqBCrc6yBk3T9vYc2PBr1Jm9mYH/L26yjgwfRRwrCYpRcE9Gnr+ogQydgdtnM2Wv68H+vp2x0i1Kg3Wz6viSjQZovCGEGb+28GdEoflOpRzMWbhmTKnaT3MkvsiXZFwOq/4oXK17ve2HEbk8zDHhU0CoGjlan0eCIFv9IukFQzyn6I/eEPaJmRWCXXBl
- entry: 130
  sealed: cPrs3rpHN0hGZzIoUo5daXKox36ybtscPy7++SktvUXNkW1S7/464DIl9lxNQ5HhYv/TLB7Kt0ObSxl0x2TkGFW+2+VeT9mjIu4K8xkIzwv8ooq6RofyvJUf0ag6hpRLj3wq0cmABST9fAhDm67HLRG5iblXKApzZr3t1z5O+bWW/a2LshEvtNh1nf7jFlP7G6ZBBBZ5mox2J/7ZOeuCkcWAkmqBtF/vEs/709rcyeyPZDXRwef8Gl1IuJ6Ljjyifs+lqjm5K+wlb9nbWNyx9QkiIgOlQpL4Nyxik8RKyAV1oZ5rzAGhtqSQF6/pmiiPAju6d9ewmTY0GUJ1ouYvP12flz82E1JiiooA57NnnactFdTlY+VjWrYexk/4gA+p+2xikZB4S7ljQAu1SJUiEz1R22iteQPzr44JgCQRYVwpQ6DiZIpA5xsla6LHQbedZXg4Av4Svuu3T6D74FeTgYqVwIRqUotuiaScv/M4JTa6pH3n4N6F7l6F9GzqhfTbuQbgLCu/8J4alNQ96YBusqOXaXfiGwIjaLmsyQ9Pmwfuh/MtgiPMUvtxXe/HZvS+JD615LMntCtVa5MQ1P71f+mn57DwzYzHIzl5Pj4cEeR9+RFSpC8m5WYMNyfmiT1vpzLRyAyTEYcOrLG4knZoCwTZR90pRkyJpxfC57uGBPXdlx+VQD4iN4N1eIVigqF9copJCbvNmiSYYrXI
- entry: 131
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 37
    seat: 0
    text: |-
      ashwyndun kelquenul ralduncor
- entry: 132
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 38
    seat: 1
    text: |-
      wynsoryar fenbelbel corulsor
- entry: 133
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 39
    seat: 0
    text: |-
      pellfenpell wynverith ashtaljor
  - {type: MomentOpened, id: 133, seat: 0, active: 0, character: {id: character-4, name: wynquennor fenfenhal elcordun}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: elashbel verquenash kelbelel, value: null}}
  - {type: MeansChosen, character: {id: character-4, name: wynquennor fenfenhal elcordun}, means: {pile: character-4.secret, name: Secret, core: secret, coins: 3}}
  sealed: fg+ItfXZC46F+/UslCplvi3r1/crWpSVN7DFgl6JHll+M76kwHEW0xUv5P5+rkyBNxKNZLSeAYqXlVktups0XqCJHPSGf67LEN8sT29XyI7ZJ4p0G/LlkIF9N14Q+U4XhjpPMfDyTfr4A9MXob5y4tGW+tqb4vA4RQxGSVdVa1hhsyOpnFbE18fZg7ooXW3ZTAw6lp3XMZ7JZbTLt1q7ZFHEpNIsM4nEmy3RZO8YcuNd12big72MygvLMDaTWw+P2rmktOVZ8hnTt2UAjHJbg4TiyfosG7LASpwuq+1lmj68uGtMWpW+zkBsJtzLWRrSp6gQXi3f5dxdiRsA3X6uLJWA41/wAaEc9q/zJSXahX0bDwJLDe2lk3pWZoa2JP91QCt+GnWI8Iu3ULXQ2056WHz5J1OXLRNP1pt41uEKtMuAWCcucttkIkuGYDEnC4tNAE8aqq6Xb7DyxD1l41zhNqfAy16TDmwCZLgag6dy8Gu/S9fgjfLW8c8PUs8Qikoa2Z0hcMX51Dp3QYhpK0JPjneBM7GJkX/F2rO9Ogap3drDsh2LUu6wIx2TysL7iasKqEuTdfDqdXjt9+mxs8Z4xolfKfzkS1sdnnVQjQCQVyfJ/afeirtMDO0SLnGZmXOC+jHCYfZzax3z2Twv4k0Cc/j6FV34kDKI0DhatG482L3V8ujPcV3syuIJBjMKQF1iGORQ4NZlUd4IH5rX
- entry: 134
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 1, text: ulwyntal ashsorral sornoros, value: null}}
  - {type: Drawn, draw: 9, sides: [6, 6], faces: [1, 5], proof: c972af2f431dfd9f53f307b0bb14173532626d5ab0f3487813c69db653377290, commitment: 42f702ff57f9e4292f04d74b0390f77ae5aec2a293ba9b69507a21b92112378e}
  - {type: Rolled, dice: [1, 5]}
  - {type: Moved, from: character-4.secret, to: supply, count: 2}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 5}, {label: C1, value: 1}]}
  - {type: OutcomeAdded, outcome: {label: C2, kind: consequence, origin: bonus, author: 1, text: null, value: 3}}
  - {type: RoundOpened, round: 1}
  sealed: kwUgU8F0V37ibDp//I/r4fpWjoy6DJ4qjedeWCHcUwXAtspc5lBkDwuAtWS+JEFdJqApV8NMAtP2/6P9KI0vRiST0t4vnH4DO2aQXzZWDlbCV+Bh+DNmjRRUquAyLcdNwlaMb3sNTn30TRMlWaPrs5bLlypA4JthJUZmdVsWi5LjQRnHcOE1nrTsEgrIqLY4/WUiJwloE+EdlJkuC684pxIlqSDy/352wEsTB88w+49KRM19EhTUFMIsk4HJnRAltgVOcGaa6NN0x+0TgXtwWe8sCjh56ZUMR8ChbPq+QktetmJIBjOe8ybefekKaCrxoM7+aKqXSTPx93+7H10f9/TB1qVwYB1YVsI2QN/gmLOXhZmibjEALen76J6tHQu3VsHQUdhFAsrSp4b/5Zykf2TOrIKMEuaXiJCOj91Ijis6RVnPCxCeRVqAOgWxRp0aL0Mj+zr00WsVGyqky8ysb96egyFSXZtrCnFOXzp66JMXOYOFKi/PuxzbwQ4eMecMysI2g8b2KxHC68/AJgQ7vh48r4wQ5ftGpi899eERAYc1ORPw/BihdQuRSf2YUssO0GC0Nm8sFQDstqlu70fk4d2CfwqHkyDK5ESWc9ZZrmE3QtYwhSzCzAbG1Pw25BHaKxvMf6xQTVoy/3Bti595ifI0lTCE3zcZsKxTulJEFDgnfNEgnbCL1jc9Aee67Yc7U/jovWJ/NhKrtGMe
- entry: 135
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: C2, text: morlorlor ralelel norfencor}
- entry: 136
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: RoundOpened, round: 2}
- entry: 137
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Undone, seat: 0, entry: 136}
- entry: 138
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: GuideChosen, seat: 3, guide: 0}
- entry: 139
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 40
    seat: 0
    text: |-
      ashmorith pellfenral elgorver
  - {type: MomentClosed, character: {id: character-4, name: wynquennor fenfenhal elcordun}, by: 0, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: elashbel verquenash kelbelel, value: 5}, {label: C1, kind: consequence, origin: stake, author: 1, text: ulwyntal ashsorral sornoros, value: 1}, {label: C2, kind: consequence, origin: bonus, author: 1, text: morlorlor ralelel norfencor, value: 3}]}
  - {type: Moved, from: supply, to: character-4.secret, count: 1}
  - {type: Moved, from: supply, to: character-4.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-4, name: wynquennor fenfenhal elcordun}, changes: [{name: Secret, by: 1}, {name: Reserves, by: 1}]}
- entry: 140
  sealed: tzPXsi12NhNmZB0bRayjQ8lZeYU0LnCfzkUuh8ydUvMHjZmSi/YcAqZZuGKV0rw9qeXtd9hgdLbDFvf6kEJTlvmpSiamPPG2jj+7GQX0DqZ/0gA9eMLIsrHfMc/g41fLKbBwCL12v7PQK79WizASh8GjAci4hnEgroufjCt1KXF8yxZUfBsFbTRuGn5EmdVjmneyQAdkhhnmzfkoBlrOkRXoz3lv9HBLaiJy2cats/n3IHy+Vn2+SMebHkb8OrDEcOERpE8NTWSQvN3O6Sp12rm1GZqqsgXh8RapIVLdquzTJBSBwK7s2V15bRMzbH+fmQ2+Ia3tFXWfrQ2LoDipGRqGnMRbgtZg49YOF81eS/OUVGzEjRe+TbBHYgTXfWvKXS5XYs/q4bp+Lp8/M5CVKLMdh4ic9ArUCNXzuVRTx4fSRTOr+rUApcpoKOxhVruk67hymK1jQr2V8W/8+PxFJ7f1yt/JI0ybnI6ctnBx2G70NkT4zSKIdkjLb+Cd++L6663diRWwlTNn+4PH3koYTj9P+HgqvozrS8Lz1nWI6cjBz9xW2BvCVUN9T3tlJO6UGI8evWcA7wLP70IY8ek/6+q4IXluMMXjlrzZjhbrB1IHTReaP9V7XdsO++KBWgUSFHHqnAt/+ygpKOpz+NqjwnVCJfQjtQE0u2GCp73Q/qLqKzBxWofLH2cG+UTVfbxPqs4Tc0bR5cOZDfku
- entry: 141
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 41
    seat: 1
    text: |-
      dunostal fenosfen ithbelel
- entry: 142
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 42
    seat: 0
    text: |-
      vertallor ashulbel kelmoros
  - {type: MomentOpened, id: 142, seat: 0, active: 0, character: {id: character-4, name: wynquennor fenfenhal elcordun}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: gorverhal gorralul pelltalwyn, value: null}}
  - {type: MeansChosen, character: {id: character-4, name: wynquennor fenfenhal elcordun}, means: {pile: trait-87, name: vermorith sornorcor uljoros, core: vulnerability, coins: 3}}
  sealed: 7I4crKPLErPk+VqsGVWaWDNiLxxe/XtqlAra6M2ae1WcsqjxFVp+AuZMZ3kOMVxYcA8V0yO6BYAmUA2MUcKB69q64EHSNcfPRK2F5DLVoNOhq0LW6QK+7chohOI/ySXoidX0kaMznM0YBiMF8zd6Fn/vOfarktp4Aa9GeczODOt1vAI244K+B154ITYNWr9b0qhR0ja6Bn1flHU2LJ+ayS8uihAfd4Si9QPbg3rtxvN7x29kHZvDAAZ4fqXvLNilaFH1BdjEbgQcMuzQqsF8jhuqKvK6xDCNNxMJyrXJ8V/P996mMgb1mOCAezGIA4ZPtb+h7HulH0Yujr65lSSfPBGFoRuTzo5sRhgT02XsyuQMR4JcJq7qU+PEmp/dTkwH9bOPKTw4zIxQJwsz7VznFmDkbTx3Tnwo94MONrx6F8pwDHBrNXQei9v0yraD1XACAM7U4+uQwqQcmgRJBi3M2c4rulDIBRkx0IAOXDUc1tfW04Mwn3dt20SeD1NTYmwIiDlgVmMC9IO5Mw2ytparb4Wrr3v1OiXZPqW2jNtC9asiceZYNkVDQm/Fdg47cTY8Um6ixrEJ70iq1OqLohjUEqGtLLkbIGOFZvLTU/k2JA6NFv9fGgtVUFZDktf0XrBeA3MvMH6fXEOPDzJclbXaf+26GcbQDrpOk3RPP0a6Qry0nvq5j73dGKXi8dth8k8g2d7d+8Pe0fj2zFgF
- entry: 143
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 1, text: taldunith fenquendun yarjorver, value: null}}
  - {type: OutcomeAdded, outcome: {label: GI, kind: consequence, origin: give-in, author: 1, text: wynquennor fenfenhal elcordun Gives In to the Vampire, value: 4}}
  - {type: Drawn, draw: 10, sides: [6, 6], faces: [3, 3], proof: 057fc27f45ce96b070928b0a5cea0420fcdb98e1ed9cbeadbb866e1feb6b9d72, commitment: 35ddc1bc6ce0d572feb8f84409eb5597659727c84fd7647e9e1f7c6be9397346}
  - {type: Rolled, dice: [3, 3]}
  - {type: Moved, from: trait-87, to: supply, count: 2}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 3}, {label: C1, value: 3}]}
  - {type: RoundOpened, round: 1}
  sealed: rcuOfRPEPceDeMQFbsLnNvxWXW+uUwop5ijYLrasHfqhEbLRzrIiFy8pRV/GWMr1JFi4Ru6i8fGmNOoQCMc2OLTuQ1UYVfprMq3o2rIlOJoTEirr0mAuY1dFHy023bsZksdnTAQ5tqLzzUfWj7bpVO5OZFfpmDM39jyVM0piwSygazInA+j2b2zB8SWgcz/3XsEVwKdQApKiBIc1vusADuMmi3AoU0yIT+cFqcsbgTAD+q7rtsHIEKtAWj6kaHj+TI4p+k8HMq6cSX/7ruEjIeQm08vQpeiX8omKEzMTEAcNwrEKtuqCITu12D0RXnHsQEhiGQdZANfCVyeJxS+6MZlqIqLqMCdIhnuRovrF7v1GQVwBDpLQdB2hKZ2fMpd6nl+NJfegLE09F4Vs5DPYSIzCq6nf7Jt8uSdQyrl0BAnfgYzqxRopA0h0nl0AGemNkZxPY+31h4u9dKKbE5aENm6DqOH98Vzyqaf2b+ZnK9PB29Ws0lYMkxxfmqfTfvI/7OBs2BqSVHu3172no3Rm1yDjkoTGkOsUSBBLu0+rhn2Glyg5YbflDVEp5gd4v9+tt/SD8zR/MCpKT3xSowOlYPDePdmdDX0X7CxgB08AIG/tY0vgi4PoQnFEPqLBa7zzKDktmT1LyuS03CzxtlY3zrqhbdNvzx9lK9Qpm+kfrCayKielSNOwykkfq+EhEwpmn5UPJZAuGUWPp4My
- entry: 144
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 43
    seat: 0
    text: |-
      keloslor verhalcor ulpellnor
  - {type: MomentClosed, character: {id: character-4, name: wynquennor fenfenhal elcordun}, by: 0, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: gorverhal gorralul pelltalwyn, value: 3}, {label: C1, kind: consequence, origin: stake, author: 1, text: taldunith fenquendun yarjorver, value: 3}, {label: GI, kind: consequence, origin: give-in, author: 1, text: wynquennor fenfenhal elcordun Gives In to the Vampire, value: 4}]}
  - {type: Moved, from: supply, to: character-4.reserves, count: 2}
  - {type: CoinsSettled, character: {id: character-4, name: wynquennor fenfenhal elcordun}, changes: [{name: Reserves, by: 2}]}
- entry: 145
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 44
    seat: 1
    text: |-
      fencorkel pelljorral pellgortal
- entry: 146
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 45
    seat: 0
    text: |-
      jorverlor belwynyar ashversor
  - {type: MomentOpened, id: 146, seat: 0, active: 0, character: {id: character-4, name: wynquennor fenfenhal elcordun}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: norralsor oscorral elhalral, value: null}}
  - {type: MeansChosen, character: {id: character-4, name: wynquennor fenfenhal elcordun}, means: {pile: character-4.vulnerability, name: Vulnerability, core: vulnerability, coins: 2}}
  sealed: adPPRmeVI2+hKRhzuG+1VdET1efOPnxGhIqSQbtEAzX35dzuuZSsSROljvQfgG9s1OA/8p10/b+ziZJwIzVCVlrOmjWUg4QuWSsNvWjvxnmsdppXtw/4Mk/eXUHR7HZpj4PveGbu+95KUGTnfrfEK390IdBTI8YEqQ+MHsOBOQT7TE5VU8TBX6YARPWv+BOTaHg5W59Mm3K1zi3QLFUGDo8lrDUKcfJB93J1m/E9D5RtMJ3Yp9UY+lwNGyTP/LU0tTsnaWwrLGkobig9pbu1//NA1qh9JpzCYuojczTl40c5W0pgjSzh+Hz0L3sRbxTPJUN3RH9PewPPAmcChgMxl3I4Z1DDEFfhdfwUqP3HUe82ReOhAkLup4XUze9m/4uOxY1Sd1npn2WFC29+IxAF2ZVrGvMT5+dyrw4EE3PSTPcOw0LUHJ9nLqVqBuj36LOqBBSkN9k1eS0gSgvzP9JCTzvAwVtRfAYpRvmLdWQlcfUa67ZiZSzk+zqoMAb3wB0p1ye2CwlvMF3A1DP8F2Hdq/kQtZuzmAZ4lQRmFHlwE8iWVtegUBWRHAA5tiV77nr+ZLYwR63ByRHtHvOb/LONR43Im+ya8KsCGMpJDfGetVMvxJ+mN/zWRMk6NhZGIRSuEnQ8ZgabVyJQHIVOl/lj9XBSElQzCdOMbUdU3u5bC0B+cAPiodF2GOzlOijOlQfGG9yFtXB6nNRgXp8l
- entry: 147
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 1, text: norgorcor jorquenkel gorsorbel, value: null}}
  - {type: OutcomeAdded, outcome: {label: GI, kind: consequence, origin: give-in, author: 1, text: wynquennor fenfenhal elcordun Gives In to the Vampire, value: 4}}
  - {type: Drawn, draw: 11, sides: [6, 6], faces: [1, 3], proof: cabe61b982aaa9df572f9d374f58b8d02e617956d09887bb56c50b1e30c273fc, commitment: 0ba33b9c1cb4fd86b2a3aaafbbc8aa0b4e124c91c03ad000d63da68e3357f967}
  - {type: Rolled, dice: [1, 3]}
  - {type: Moved, from: character-4.vulnerability, to: supply, count: 2}
  - {type: GaveIn, character: {id: character-4, name: wynquennor fenfenhal elcordun}, how: drained}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 3}, {label: C1, value: 1}]}
  - {type: OutcomeAdded, outcome: {label: C2, kind: consequence, origin: bonus, author: 1, text: null, value: 3}}
  - {type: RoundOpened, round: 1}
  sealed: jYPjxi3OsOI0UkbHXcH1Dh4cz1/vFXn641rewMk1TDE3zk8mb8qHcO9zxK6yBFN1gIbobwtPj8wMtyyXbhVsYfzZelDHWXimhpmQ2lsu33qFAiu/ydt1GgTzt/2uKvMFHWbaZbUcJB9MAmnbsQdTCU0f7A9XVCqjPd5JHrbf6fTCaPCqX2dzBetGRcvsbHSZ+/6ZixWRP6R4kfsf5fw2iAhDZOJI1UcCxwFsm11ARRP/5qz8iFFocU/IdB6SbKZ1kXCcljdTc9i1uJu5UmvNt1PtnHwr4jvWG3GRQo3NUO9JGhlocHmnc4LP/7En9O2yxvASW3fZ82EIa/cfgFVR29sfyrNEvhpFFe12/ShEryqI+kejlk6nrOAn5s6lcSDz/pgjD/8ZPVCA+KzFdFTnx1JuOJiFEtq6iIC4ZMKCdEUhR71QVG/GbrBA/WpAANh2P5BIKckMgMXYOdMxtNS0SetJXs7D2K7KclNLWejpLVi3CK3Az5AT2c2uNXpCscmjwxRvECYeeIkLGplbJZS13PFe8mxbXtXhOR9smmOUz4aBPm6/j15QrOcv8vi3BJoIcegKSfJgY+2W9YpYIzuhdbDl8THW5TP4Zu8KquXWw63Vq2NgoU4fb8z6cvunqNQFUvjsd7xhD5VnPm7/Uoci+pNOhxAk7ju4s45u3MizVSLzNzqTbQSDaJgVnmMAqBWF6m4YZCm8P3K4hgDC
- entry: 148
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: C2, text: quentalkel gorjorul dunverbel}
- entry: 149
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: RoundOpened, round: 2}
- entry: 150
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 46
    seat: 0
    text: |-
      ashnorash ashlorkel pellgorjor
  - {type: MomentClosed, character: {id: character-4, name: wynquennor fenfenhal elcordun}, by: 0, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: norralsor oscorral elhalral, value: 3}, {label: C1, kind: consequence, origin: stake, author: 1, text: norgorcor jorquenkel gorsorbel, value: 1}, {label: C2, kind: consequence, origin: bonus, author: 1, text: quentalkel gorjorul dunverbel, value: 3}, {label: GI, kind: consequence, origin: give-in, author: 1, text: wynquennor fenfenhal elcordun Gives In to the Vampire, value: 4}]}
  - {type: Moved, from: supply, to: character-4.reserves, count: 2}
  - {type: CoinsSettled, character: {id: character-4, name: wynquennor fenfenhal elcordun}, changes: [{name: Reserves, by: 2}]}
- entry: 151
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Readied, seat: 2, ready: true}
- entry: 152
  sealed: T4YWNZ4xd/51au6Ux2FdR/KZb2j++ZsKY4iwz7IgTme8nSjncPRkFMtbZ/5mNlWDf4tw80Bx7cPgB2pANvD6dnvfQT4V1qo6Sxvf4XNc9VyX2Jy5zgVfuOS0fICzVWeNLFIkOGsoyA8U4KzUmxP8D1J9AIVSaKaWdu7uithOcDOcEDGna2wU3K7j9IS/xmlgB6Eq3KZnOnfyurIenEmVvQaSjqbXYkIuJx4DFmcoBUC5Knm7i8IPsWO8N5XWQLmXXpLDlGVxeFh9JhUv27iLpwm5mugnaTvQo3UnPbkmJ/oLpqdIPwSEIVPI42AU/0bx5bdgvg+eq37vxXgggijXxI2gRVyALyBqMnUyPgWzMyRNY+jnDQCUPi4En249EhpYbqwPyT/p59aP+qbR+LZenuO3kz04k5H2nsp0EQp18tCwzrOfG6QHysvFgIhibWMI69Q+R1vsAy+agTjlEBY5muf457dnTW/oXWtGMPA/ZVri1oZGgdEwCycvug+D1a9KHr3XM/bewtPYmiGRX0B8Flz2AjhX0QDA68U7CuQQErv3mHupyBfD3VwG+GQznFMONO6cwNVeDmE6vj6q26xvRc5t50nym5WjXz3GVEItwBGUjYRWJxv/+zGdDvcXAPP6SY79tZj7itQIp1+lgDbSpAM/jyH0T0MvqYXLrF7fjWJWCENihkDabeyvhlBDmV/EuZr2JcLiNKI7NbRL
- entry: 153
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Readied, seat: 1, ready: true}
- entry: 154
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 47
    seat: 1
    text: |-
      ulgorwyn belcorbel uljorquen
  - {type: SceneEnded}
  - {type: SceneCalled, number: 3, active: 3, guide: 0, mustReveal: false, surrender: false}
- entry: 155
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ChapterBegun, part: The Confrontation, title: osmorral uljorash morfenash}
  - {type: SceneFramed}
  - type: PassageWritten
    passage: 48
    seat: 0
    text: |-
      lorverul normorel talbelnor
  - {type: MomentOpened, id: 155, seat: 0, active: 3, character: {id: character-7, name: osmorral uljorash morfenash}, target: secret, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 0, text: versorcor gorhalkel osloros, value: null}}
  - {type: OutcomeAdded, outcome: {label: GI, kind: consequence, origin: give-in, author: 0, text: osmorral uljorash morfenash Gives In to the Vampire, value: 4}}
- entry: 156
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: MeansChosen, character: {id: character-7, name: osmorral uljorash morfenash}, means: {pile: character-7.secret, name: Secret, core: secret, coins: 6}}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 3, text: coryarnor ashosdun corashbel, value: null}}
  - {type: Drawn, draw: 12, sides: [6, 6], faces: [1, 2], proof: 2030eb930a612cf0c5b3760bd40760f81866bd0d76dc6118d5ec7a6f7d2b29fa, commitment: baa8381b60c7cf5ac1f4810c98f57ed943e8e3f2c43fbfc54e7ed624d54f0474}
  - {type: Rolled, dice: [1, 2]}
  - {type: Moved, from: character-7.secret, to: supply, count: 2}
  - {type: Assigned, seat: 3, dice: [{label: A1, value: 2}, {label: C1, value: 1}]}
  - {type: OutcomeAdded, outcome: {label: C2, kind: consequence, origin: bonus, author: 0, text: null, value: 3}}
  - {type: RoundOpened, round: 1}
  sealed: yLkb4pF6p8Yf7YGoeHkMap09MUAfNr/5k2MNBtw5qJq6oN/4/UW36ISQ5D/lUkTCMofDwdrsHV3z6y75UPlMoJdtLeyL+f26OhBAUW6yVCmy9mCcPXT0l4beRJl1PBzAXKEAXVY/yW38Ha6UPeNe7j3uyifD4JjXY9ER9QKDijV6kjwLQUVYepcmQaNaC4hsKTdZsqB46w3x9LjpuV5b/NrDzcXd2AVoXx6NBpTWARLEyZoShl++BQ0X1Go7A43B5X5Qy9XkUz4fZCZnfPgtfv2O8l9WRcLBKj3zmhrv0GqYjwjqaIVxRshoYVByBfzXH02qLoCB91Lg9EE4J2TFfLDtnC3ghPWDPgXrx4zUt3Ba9ozqRU6CbfSdutQ36C/F1jCSE0YLf2+x3rq35qePP8Sj+vmpobFmLLEzb6Be40x/DxzpH0I+1bWNK+ZdOQjgtM/0C6uRY/S3tW/ZD52Bm10MN73a5Axa0satDmMas59FLDAdL/xSEqh51dse34rL935fqijSZ7oHpylF0uHkQ0jKoKqKb97XPUCBUiNL89+LRCPcQrIzT1jTJA4KPVoBMKDzR0QLNGqZ05Pbgn/z3GJ/TJs5MYX7XsWtsGMiKzCBh5jx/xmRXVvRnxk5uC8Ew5AwLaiyTI3ZPG/NUbTnf28tzeMZTm2SCjqiRHXc650wIJgC4kmn2JLj1MP63MAkadaQ0S+JSLjA1AZq
- entry: 157
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 49
    seat: 3
    text: |-
      belashith verdunwyn oslorquen
  sealed: HTNkuOGgoIfixmqiO+4AaDR9nSfQUQT5l88kQZeeFnBzhi+AE0PYqp0irA9lfXlq9u37+ULC9/lcbBKjQrhArFM3lUo4eH4znvTxorut4HmKnZcmaU6wLuNpsUrLulpzWlZ4dH64G87qG0fdU+2KjqFYVNwD3MuhzI7LJ7AHabmL18XYY0cMnxudLkxG2FptqOFWWMAtQp0F+Q9j4aI+LtGdszZjGj/Uz0g9tjODvwe5sLkTe5cWhOlgyCyuHjFJJkbGRiabq/SadIcL5Hzl5z148WsZMEvpx6r8RwqpV8PqUcvzeh/NdrMXZ/Be3bhKvFU4lKjSHv+J5+65DbX1lSxvvsnY2gWpjMS7PsLsjrugXbX36bzX1+f/kjmudXi0Y9Rm32JSvo1jPIiZkeMzz7wKDxGNkwut0aHCi6NyRUVOl1/0Zomtyl8B8rDXYYTn+R+p8HmkTLyh244d0c2SRUsUYfy02R4LexpZ/pScHarin+FeBEZexvwlTzKQXzHmrpAv0BEP+7GpwUkEJolwaCzU/rj2FE7x6t3Ce/+VuIoIU6aPbo11aAZmbTnI91wnbCkkaVW6lGao8QnUXTQP3bCkD1MI6qwJkSX71u1595LGx1a2UgxJEHChgmTyKaAwLNOV2jq9vVeuEO6tSZJveHej+aBj4molUkIOEDRSU/SRJ+ITgs1rEgvGW1eghUdWVssmJwb3aHE03Txz
- entry: 158
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: C2, text: ashkeltal yarquennor beltalral}
  - {type: MomentClosed, character: {id: character-7, name: osmorral uljorash morfenash}, by: 3, outcomes: [{label: A1, kind: achievement, origin: stake, author: 3, text: coryarnor ashosdun corashbel, value: 2}, {label: C1, kind: consequence, origin: stake, author: 0, text: versorcor gorhalkel osloros, value: 1}, {label: C2, kind: consequence, origin: bonus, author: 0, text: ashkeltal yarquennor beltalral, value: 3}, {label: GI, kind: consequence, origin: give-in, author: 0, text: osmorral uljorash morfenash Gives In to the Vampire, value: 4}]}
  - {type: Moved, from: supply, to: character-7.reserves, count: 2}
  - {type: CoinsSettled, character: {id: character-7, name: osmorral uljorash morfenash}, changes: [{name: Reserves, by: 2}]}
  sealed: DKlPLYYcf0sFaAKKV7nRdzmGkalPfPw3IUFIYwSy240m0mHHtBhHGSJ2pssZE21lyDjAKHHj6RW825xjUu3ZK64QdpHQJqEtM9TecNqNNQoPuihdj4Mi3sILQo0ajy1VqgNMrUJzMGRL68R/+1CCHuKuoiom1lOrn2Vj3HPeVpZRrq1I0bn0VbcvR4qC2iWgjS54Wv6qsyEum2lP6F95WwDhoXY07zS0uhYPIqagNhjLM4XLxA8exGrMuUJ3FA5sB2hMgS7F3TlbIUqUMmONNuMlZYYr/v48Be+qmU+EnuX3F05hvrlWB/CRjLSI/Pofj1VtqRsNZDxseeML8+rJTsZWrXzvRxEqLI+blOC7X4a/l6wmMq/jfwBfybLUXyGZzMSXoOyG912f/X7cmOt2JskSql5OmWlZ33Ry2dXkiEvb81mRp0e8uIox5z+A9Ke+fz1bkuJC1XYtM58P/EUas8AJeZl9FS7blOg0nYYWsjUcYEQrBBiHaqA5fju2KRpzWGHSMqzOS14CdeBmu0/gAZv0rCpSCPVkW2hW23Gew4RouRhcptqhVwcqygYlcuSEORQ5DTjjDMvinTj2bejfgGAC5F2aqTqpiv9rn4evbPn8Hlo2SVPFH/FPJbm92RJgKUTX+t6XLuo6CrMA6ZzAXecdaSRgBRbJo+QdKZcK40V6A7bGjoFXmTcSNuz67VuloG8lvtsmWrvYhw5A
- entry: 159
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 50
    seat: 0
    text: |-
      norpellnor kelraltal sorverkel
  - {type: SceneEnded}
  - {type: SceneCalled, number: 4, active: 3, guide: 0, mustReveal: false, surrender: false}
- entry: 160
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: SceneNamed, title: quenlorpell lornorul morjorpell}
  - {type: ChapterBegun, part: The Confrontation, title: quenlorpell lornorul morjorpell}
  - {type: SceneFramed}
  - type: PassageWritten
    passage: 51
    seat: 0
    text: |-
      talelgor osralul wynhalhal
- entry: 161
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 52
    seat: 3
    text: |-
      halkelsor wynjorfen ralgorfen
- entry: 162
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 53
    seat: 0
    text: |-
      gorveros elpellbel pellbelwyn
- entry: 163
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Paused, seat: 2}
- entry: 164
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Resumed, seat: 2}
- entry: 165
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 54
    seat: 3
    text: |-
      ulashgor talwynos ulkelwyn
  - {type: Readied, seat: 3, ready: true}
- entry: 166
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 55
    seat: 0
    text: |-
      ashcordun tallorver ralvernor
- entry: 167
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 56
    seat: 3
    text: |-
      raltalpell ashverjor verelash
  - {type: MomentOpened, id: 167, seat: 3, active: 3, character: {id: character-7, name: osmorral uljorash morfenash}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 3, text: ulrallor sorloros kelmormor, value: null}}
  - {type: MeansChosen, character: {id: character-7, name: osmorral uljorash morfenash}, means: {pile: character-7.vulnerability, name: Vulnerability, core: vulnerability, coins: 7}}
  sealed: imJFnV1REyiieIj51XA+8bbN4J8nXZPpV2i3XE+Hh9i6oVoDEHHkWpb2RdMya542nVjGLzaOrX6ZpiOpQCTnebUIk/9uA2fc8+BQ57ZZw0+F2ZXXlMCTk/hTRNq4zORObxlN7ypeizrva5PGhBgcdaPULHPpcwLfnjt/95pQgHhYt0skUXToGjUD7KpNVg0liS/2pj97bfbmmsxadeBJ304z5xzfTdZVqTBidsi1eDgL9+hipm9P2ehuc2jRfzSjTjubNibQ38DbhugXsxIO8VZt+t1/5C/SDa+set/b3s3IZZ/4GA9VJ/Cs77K1f4QCYNMxT2Sv2yJoeoNyvMcg5WMbJptrpoAkpK+BdVME4rfZQKQaETYZkOO5rQc7582ERdvFMGrKncD209HF+OPTfdc6gynrWOSiTW8d8ipxf6+pHOBp972RZErZd42X2NXu2oFUEro4xcke54Xk4CYcZZaGd/vWUVL38NMTDYz0GjL9zERN9zR1IyDzH8igrnIAbbnnnuTwZsRrssfx8QMzBYBylNEjqaPvQSUS1gIl5zs5lHq4KG7+PT+6Y1jg172S0U0uNgboefPpD4JamJTT5TmWgi4MXG9AUseEO8Ydy8AYpLjeEJPeJaEFJWPkR34b6vGHzGFcIjPpocxhp7jtMhD8pP1IX2t8Nhan6RFKPlnTfMXhrn0ETdbWkXS5R8L+1G0EhEDuuTIFivJW
- entry: 168
  seat: 3
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: RollTimed, later: true}
- entry: 169
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 0, text: ithyarhal quencorlor norloryar, value: null}}
  sealed: 5r4igi1l8LEok27SlRfybsBLclaZmtotCkV9qZpTEWOB1hbHuvhWIrTudbNCezpYTzIX5JRgk884mgGi6HyCe2J/aH+XQBqOxuoASOEqUTxeEEQ7d7XKrVvLQ/pNvT3Bs3ENrxt4IP93fvnOUDdZuYgGMoSSV/b5Os3UFl9DMmQY9yM6rq7WwYUxh3IJVbpmr3eEr6jcR8Xlwe2dic6bTBrpgNNEzyBC4j+zu/tfiUAqcQpBkvq0s4w2ml9ix9XGDCIOuD8nTVGOTGMnpC8Jh+airZ3hK731zo2dGjxhLzDKX0DLDpK235v8epp2g/82mOgGRC7XHR5SjBVFJkf8KtIEkxwjzvqEtND+gj43T1isSkWiUJruMtubgNPzWK6mo/fzOIRJMP6iK8RWVt3c0yFjzmBRY3ScyfFpmv4eoS0QkJstGm6RiJ9XWJRf2qQkDYfx/5cf6JijNE18Y3CHEeC0RCk6+w9e3NvAqpsrm+QBJ9KXs8RIXiOtwDotmB4eTj042Eh8FncSd7EJM5sWUuY591cmotEb6RBBQaMZyJEtHWbIBH2NIR9Wlz0/XfYlYog0x+I0pREdMYLGdXwZbMHWFz9FyiVAIZL9jbBrpGvZk0dLCaZNap+btDACUjpjcuqDyjeZD+Ouk25BnS9zZoJvu9to8fSu325K4R7JoCtGVNmorZ8Rg9kIBcKx6YqdIl1aSvOZUBZow8ut
- entry: 170
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: Defaulted, seat: 3, what: the dice are rolled}
  - {type: RollTimed, later: false}
  - {type: Drawn, draw: 13, sides: [6, 6], faces: [6, 3], proof: b47d06fb214fc65219e9607242a28b670122a77d5aa95e5575a5def90d5b3301, commitment: 3d8f8d5a5540845c8eb2dd09564f0a450cda8f39d7eb23aaee478ae47ba55f90}
  - {type: Rolled, dice: [6, 3]}
  - {type: Moved, from: character-7.vulnerability, to: supply, count: 2}
  - {type: Assigned, seat: 3, dice: [{label: A1, value: 6}, {label: C1, value: 3}]}
  - {type: OutcomeAdded, outcome: {label: A2, kind: achievement, origin: bonus, author: 3, text: null, value: 4}}
  - {type: RoundOpened, round: 1}
  sealed: pRDGDN1lUZCHEZraHSzuyl3m2WrwPSo1b8WygIFNqLyAK9DkCIAyb/5Z4VpuJ2X4SZkPUKuw9L6Jd8E+cnQ/xnRc7V3moLAlpwp/djal/jhI2+8ybJVHKMITavJRHQqcvz4Kl8hAmVTPnjypJRL+WD/0j6VZcnIaONxacgPYdX2SwdUf6UJyGcii4AL4rEBROD+JYbOPdP2G4h3icoa1yx60KhDKZ6eUuXNxa1SCAT1xo6ikgmzmKc52tASqhlN+qWLKNVsVb606Bh0S7SXKe+vsrXEBkxxfGDr6j0IagUmq4u0aS5lfBOZ7QTcJbsDWF1vVTJUyy70YxkC0V1j8p9ZqyYJoKLVbFAsB6ShCRJGFA3AaTC8dj7FmBfyaeAE56fTqTINPFhWvVKoQ3hqk92sd1S+2sRuTmWtTT+sLWPzVVgPC15tKMGN5QljGUU7aTexfOTnCvrHt7ANuYVCxYXkpEPJHjW4i7KxpUN55X81Aix00wWeq/xqrOuNAFXu1i5ZfhkvUcTdNeIp8YQC9jnOp/eKhx+ssM4TOpICLyzIalSPdeIg55BN3bNU+bovZNQttLfERP/3jE7anrhE4O0mNSpkWKdOcgT6Mir5oAPOYv+zY6gTU1ZZioghUaP90JSvcrJvxGeYEZ9O//szT8pqdmnxq2fSD2k7ThzZPSGTmbaxgn9Xr5/A5zY2muHtyw3y3HB0wRg5+YZdc
