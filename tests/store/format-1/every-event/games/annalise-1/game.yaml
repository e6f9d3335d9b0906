format: 1
game: annalise-1
title: Test
rules: annalise
players:
- Ann
- Ben
- Cat
settings:
  {}
key: C4JKV8fmMZ6xiH3DAaW4pjH8Df5gyCbZZHZdnZCE+CWHgkfwCkNln4bGWOOHduoTUU8WPJE+RIc4vYN157mMCJdLN3h8NaqwwePied2lrbmUWOFrhWbCd/g6ErJoMrGYtmjm0QhkMZ3Q/tj7GHlQLzv7QDDB6Haju+rzRrCAuMm+FXlN02DrDbkk2TaX5zf0WoagtjjCm1e39MUqB5F9QgZ6C1XKFV21Z0574C/6Zsy2azLU/ZcKeVMpsnIM+FSgJlfRsm77kK5QYkCsHfaHEIzNkCf2MNlZar2D3yle8oE0WGxbF0+wDxADHEuiV0nGsFLMybsDepXfG9Gvc2MYOTldmNMQ5uNL/nRkkvTP++4nSaGX/s63/MqAEM9vCb3CLaHzrzYTKkS5ojcKNAMzdZ7KHBiWPX36Czf1xjpZY1nY7BlNBx+wsST+B4LY3QcIIw/10YCrD6Rkzxid+DGwFyh104CdmSeba33rjCR7KJaA+BJUlBPG4vnAmGiYalp600tHhnmaU8k7Wu5XqbFi1DM2L4BaoxuChfZ4MqbK+Jqrmyxh+RQUYNNRvPDz5Xa8DnJUSavANPjh6UX7HUvPMo+hGlYOYWUGB/KXPbkjItKmDB6w7eUceGFpnunccRGDJ4FOVqmT8pFtDwXznn0K+PL4NnA3FHutD3X1IC3J6WsVnlkRsE5YS7ynTm9B/OaPcvlQDV3CIZGFpXqp
entries:
- entry: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: GameBegun, commitment: 0734fe2e12be31c27e1e711abc77452920ae745025adf1d568cd27135ca48a27}
  - {type: SequelBegun, title: Test, veterans: [{name: ashquenel quenashgor ithquenyar, seat: 2, keeps: {hardcore: false, reworded: false}}, {name: dunbelsor elquental gorosbel, seat: 1, keeps: {hardcore: false, reworded: false}}, {name: mormorbel ulquenbel jorsorbel, seat: 0, keeps: {hardcore: false, reworded: false}}]}
  - {type: CharacterRetired, claim: {id: claim-0, name: ralquenquen sortalral ithelmor}}
  - {type: ClaimInherited, claim: {id: claim-0.2, name: osfenquen kelkeldun uldunral}}
  - {type: ClaimInherited, claim: {id: claim-0.3, name: dunkelfen pellithul ithulgor}}
  - {type: ClaimInherited, claim: {id: claim-0.4, name: morkelgor haljorel pellbelkel}}
  - {type: ClaimInherited, claim: {id: claim-0.5, name: talquenbel pellgorhal halwynquen}}
  - {type: ClaimInherited, claim: {id: claim-0.6, name: sorquengor lorralos dunmorquen}}
  - {type: ClaimInherited, claim: {id: claim-0.7, name: ulashul quenelith talwynwyn}}
  sealed: cyR6CM1dhXVfhAykg3SS2FWnoVxQr76OfHZ7YrgtN7KdAstNWrQsFtI4E5+WUzmjeTJ8XesManhqKRoiIfAZ89leYGfVGR7/MPgu4HNhWKUAbKeGzsV9YuKq3UGURNNn2j69/XoXu8xybto9jVLbuUZh6nQI003gO7c1ErZo79I/ky3TKMUeOpeL+dyHawy48DSEZmkjHPzO7YGDu/ljJvZ1ZykoHbSwQnOVxuEWfHOq9kuGqBxlGFVmBKuo/A+GvNurRDKP4PoSory4RTrhfZ0HjLFIhVofkBy9wMfpMS5OABg5JbwsZFDC+McotBgt60dABSwHacpA2LvzNFvYm18q8Loqpl9XDVXwq4vYzU4k7YbtPRlii5MLjFdNki/3cDa1RZjkwrNAzjFuDwFtZYt/v1ggzpcawb7tsnfG2y1/jXhyuNgGCL8zruiBgWQFgu+9dVj1FghKYBDMbSts+gI37xqimyOswF3upw+G++bqa3NSfqTcuKJ7qxTSUiAvdIm37016OKDzoL6QlTUG4kOpPDkYWBXL6wd3DJr0gwi1CiJBEbs9kGuwxoO+8EZ16AC5yRwVOo7BS3xb6N3XdKSmfYoO81CerYfITBSegUkI+/t8/QFeyYK064vJ24w8XdH65HYErFuXfAdGkrpUDIT7mklVu6jmXr3Wbx5xOiiIEyOrRd8LAyQAVJAZmXRpjKQcucQknza2QQnU
- entry: 1
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Joined, seat: 1}
  - {type: ChapterBegun, part: Discovering Characters, title: ululquen ralfenul sorcorral}
  - {type: Introduced, seat: 1, character: {id: character-1, name: ululquen ralfenul sorcorral}, vulnerability: yarlortal ralverkel corosver}
  - type: PassageWritten
    passage: 1
    seat: 1
    text: |-
      halosquen quentalel yartalbel
  - {type: CharacterRetired, claim: {id: claim-1.2, name: dunbelsor elquental gorosbel}}
- entry: 2
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: SecretOffered, seat: 1}
  - {type: SecretOffered, seat: 1}
  sealed: Zj3nhix51AofSyr9Bhb5Vn2KYo8K6CsrWkLqPLXUuRHPTRCLVzeryiQLg11sklh/v+wrrtnb3dTIQFCbB4gFb7XnBzfFCzuFat84UPYQ2SYCzyYyCo/LPPErlpXSyntQcXnGlBA0HHmOExXLmTd3nNWMpssJOdLbJZeIBSjVnQHw3sQbJ2KUtpne6giUEao000WYAeSHvzj2CWWVvwNxpGbIbQsGOqPq60fyrnHXbDL88or3fm2RqyXe4SpEOvtyjkoOnBQ1EDSRcmyqylTZsBbk5PAKRipmFXJpMWEoQTGFRoUAAd8WKnCtKt+esQb2ldp2NJhrByVdu8+nlAaam6r3Fi3NZvTalNzWDGELGQjeBmX6KIf0/C3fxdU0wRrafBGzCknNI0AWu0bPTvLcA8P6vXb8h6RTck2HVNQ3+ihyoTi69FiyA5OElo9mM1l1bzpIFI5KJNJ+/B6lSpmWxZt4Ova4GzGThoHDI3wCHotxYqkcS/Uly+YSBtzSMRFbOhUJwZ6JryJjGtDYIARk8eiKoY3jBntR2AEPxVwjIsfIrlDBATKKgEYoRvNCXCdcIeWF9QH9BZz623hJErupq26PQVvGlfflHgfILCyBYlKfWW1PJ7txNGVeYMuHZMvdo0PMvMADe5cj/eGDXTRA77Izv5I43seMPJLU9Zbz3saRMjB/eFW8VOROw8hI+jZJUYWRit5Uy3PUfeSY
- entry: 3
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: Joined, seat: 2}
  - {type: ChapterBegun, part: Discovering Characters, title: ashquenel quenashgor ithquenyar}
  - {type: Introduced, seat: 2, character: {id: character-3, name: ashquenel quenashgor ithquenyar}, vulnerability: ralfenfen elvernor gortalkel, relationship: quennortal jorjorgor jorkelwyn}
  - type: PassageWritten
    passage: 2
    seat: 2
    text: |-
      raltalhal osjorver pellosral
  - {type: SecretOffered, seat: 2}
  - {type: SecretOffered, seat: 2}
  - {type: SecretsDealt, characters: [{id: character-3, name: ashquenel quenashgor ithquenyar}], from: kept, hardcore: false, reworded: false}
  - {type: CoinsDivided, character: {id: character-3, name: ashquenel quenashgor ithquenyar}, vulnerability: 7, secret: 6, reserves: 3}
  - {type: Moved, from: supply, to: character-3.vulnerability, count: 7}
  - {type: Moved, from: supply, to: character-3.secret, count: 6}
  - {type: Moved, from: supply, to: character-3.reserves, count: 3}
  sealed: 0Pp8OYTOb3u1f8AkVoDPDTUu5vyd7M55ULcqlVUrWXh0KLByyYgZuLYm9ncqsCDtRNpviDvpgrwLfq78D8MxjQD0v/M1zdgBNKw4tsvIFy20LatCdvyRgSJBlVNV7fv94OG6fBIMl8qPGmZmjWqx2hK4VfGg0qvAenU+piiNQqJgQbS8HXycqoLUoRZGR7rNQh7ZCKpnTh7x/cuvShdZwFDG5Oy03wGOLgex63GdUCjrnpJNTLUJqPfQuI506UKmYSOYwcqE4QXZXua1F6KZAkt0TATZJOB0XBe5zv2tZ66ta0v5XUsv9jxK94s/wY5XTY6Uk184fqrluGfb8riE/zluGURizi2Wi16egCYp9Dki4cQlC/VUUfWbdXPTtbvBzBNIDKsCV4vwucCm5qLmTUk6eCvrklzJhaCpRnzznwqwjIjeTg0tM2Iz+0Uh7IDpryqB18nCz8xTZ/Ce0HhA7ZuBPs3IfRElz7UPZDWQe5CUg3XljhJK+KzUZZHOm7kSqOdMhWsOuVj6NMVqeLTglEQxbssgUtNKYFAbUWV1SEF1DcRYKcpkzlvL5E5JS5mGiSZAy3fDbs/QsFy3IDWSr6kzU64VYJwF5w7i1ZhSqU9Ng+aoxi4johcopARa2JqRKcR/J7qYD3jmFJAZM/hJF67kZgKiA0/KTnGwXMs9ygfrK/YhC7dhKMzzB57+WjZuecn1H/c2csun+A7Z
- entry: 4
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: Joined, seat: 0}
  - {type: ChapterBegun, part: Discovering Characters, title: oslorsor halverquen halgorkel}
  - {type: Introduced, seat: 0, character: {id: character-4, name: oslorsor halverquen halgorkel}, vulnerability: wynlorash yarquenlor fenquendun, relationship: kelashlor oshalul cormormor}
  - type: PassageWritten
    passage: 3
    seat: 0
    text: |-
      ithsorwyn norralith gorralgor
  - {type: SecretOffered, seat: 0}
  - {type: SecretOffered, seat: 0}
  - {type: CharacterRetired, claim: {id: claim-4.2, name: mormorbel ulquenbel jorsorbel}}
  - {type: SecretsDealt, characters: [{id: character-1, name: ululquen ralfenul sorcorral}, {id: character-4, name: oslorsor halverquen halgorkel}]}
  sealed: O+BCrMfVTXXDDG8HokctlPQPWD22q0Y90Ahymu9e7C9UfMU7gA/uFldAUEDvdN5vqF442jPN6jfQGmGGnlWmDWM0H3LTD8n7jNy3ZHgC9Ha5qT31I2iNxOfyrWBc1d20e3JFxWzo3u9rrWm3eszcYpwmAqbnuh0fUo/uSBOzlw8NWMfGAJYZy2VrlOrUK9ZZnlvG+kfXHxZ9XMcrHhKG+pS1U51mM+V3jm9JHudJOeLv9nm3q9yHW74eRf49Kf9FaXJa/9qJdB8aGp0bgrjEX1+8kxjqD+0jDyKz7yAfBI5L4FyuQtQH3dkjQWbimSJjB0RQgecllaLuCB9E+hv4bEwdsl9aj5wBm6IDCDD+hRJqoLWzclwqJDD126a4kzf7mX4ExjZGDd+SCNMNa8nHF3/RPNEZL1o2hjAtLdSmVF66pMaBls0fWRYg9tpmB+PQkPZtymLmrkRcbfx0ASozMlUXoPyFMbkpPp40syfY+VSNFNNxaVZIHKuCxWroLfhe7LsR7S5WkLDPuayf6UrCgnaY+3EG/UcZMYWG2KLfJ4hFF1j5/Od9ueC6oKhbfkI/CSMFxFRXoUbVxcjFf7kgyIPZBm+EPw+JCtY7R5Pzcm1BkAxNvOQRG1FAs+mxF3jVQir0Sn7WgFgtmR5ynyqyIQxRQ3S9vGDRSmyX0uYC4xhKJd9mZ/7z9zIDYEdeCpRIk9r3Wae+DfiIBlZZ
- entry: 5
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: TradeAsked, seat: 1, with: 0}
- entry: 6
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CoinsDivided, character: {id: character-1, name: ululquen ralfenul sorcorral}, vulnerability: 9, secret: 4, reserves: 3}
  - {type: Moved, from: supply, to: character-1.vulnerability, count: 9}
  - {type: Moved, from: supply, to: character-1.secret, count: 4}
  - {type: Moved, from: supply, to: character-1.reserves, count: 3}
- entry: 7
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CoinsDivided, character: {id: character-4, name: oslorsor halverquen halgorkel}, vulnerability: 4, secret: 9, reserves: 3}
  - {type: Moved, from: supply, to: character-4.vulnerability, count: 4}
  - {type: Moved, from: supply, to: character-4.secret, count: 9}
  - {type: Moved, from: supply, to: character-4.reserves, count: 3}
  - {type: PhaseBegun, phase: foundations}
  - {type: SceneCalled, number: 1, active: 0, guide: 1, mustReveal: false, surrender: false}
- entry: 8
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ChapterBegun, part: Laying the Foundations, title: oslorsor halverquen halgorkel}
  - {type: SceneFramed}
  - type: PassageWritten
    passage: 4
    seat: 1
    text: |-
      talnorgor cornorsor yarverwyn
  - {type: MomentOpened, id: 8, seat: 1, active: 0, character: {id: character-4, name: oslorsor halverquen halgorkel}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 1, text: keldunkel corlornor ultalwyn, value: null}}
- entry: 9
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: TraitMade, character: {id: character-4, name: oslorsor halverquen halgorkel}, trait: {id: trait-9, name: sorelral jorsorith ospellral}, core: secret, spent: 2, coins: 5, hint: talkeldun yarnorith fencornor}
  - {type: Moved, from: supply, to: trait-9, count: 5}
  - {type: Moved, from: character-4.secret, to: supply, count: 2}
  - {type: MeansChosen, character: {id: character-4, name: oslorsor halverquen halgorkel}, means: {pile: trait-9, name: sorelral jorsorith ospellral, core: secret, coins: 5}, made: true}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: halralel belsorgor elverhal, value: null}}
  - {type: Drawn, draw: 0, sides: [6, 6], faces: [5, 2], proof: 65f815fe132c392e46ede6d1c484bd0550d8a0de84ce4c2e3e8ef27445f8649e, commitment: f0e7b3d1b6e7661c8a73540c92041d0ea755bb49b24c30da0a4fce22171a7aa7}
  - {type: Rolled, dice: [5, 2]}
  - {type: Moved, from: trait-9, to: supply, count: 2}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 5}, {label: C1, value: 2}]}
  - {type: RoundOpened, round: 1}
  - {type: MomentClosed, character: {id: character-4, name: oslorsor halverquen halgorkel}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: halralel belsorgor elverhal, value: 5}, {label: C1, kind: consequence, origin: stake, author: 1, text: keldunkel corlornor ultalwyn, value: 2}]}
  - {type: Moved, from: supply, to: trait-9, count: 1}
  - {type: CoinsSettled, character: {id: character-4, name: oslorsor halverquen halgorkel}, changes: [{name: sorelral jorsorith ospellral, by: 1}, {name: sorelral jorsorith ospellral, by: -1}]}
  - {type: Moved, from: trait-9, to: supply, count: 1}
  sealed: 3LJseoyT0GcWgE+/F/XUnakE7YRRq95kJKsq4yeJToUdwZBEvyd5JaJYFUTPuFCRJCgP5PIViiHrPBpM055t5GwPY3SB9HAnxyI+aARdN1N1r+aTqo7SJwvkf+Fg5qtdvkqF4UExuw+0owAwiQYM8OQS+K6ogwuDJWeN2mtHbDHWmgDK4FphR4JfWEkcnJW3epNhox9zh4ExsU5tHZZjMWgsBbQS+y3bR79WP7lJPA61F7rZUOd76oOR3C4/useVG3DffbtRGt29VLG8Xj/8eChrzP0WDI857srEuHir9BuUYNQ6vPYeutVfGDUsKesyu1SGmsjlTPtoBiqbCk0e1GNJ6cF6Psj/UpfxxbCchGKwo+GVt6Yvy34QqVDQxjilzA0UsZLNUIZOtPJLLR6cXNGoMjRoDlxFwR6opOdfJN/eCQbFDXxCbch569YFITj0ptvyNnfI9jwpniq/oNyNgtR3Bk969AZTg4YxSBBBW6ZwzjQzJr5Clt6h4sMrMw3iMjzcZg1dx/dWIrlITXNHxwGlc3EZIFgDiAspdPBX+ME4WNUPwGBf4BZgUaFNu4NGP/f8QgH/qGIJzeyMs8Osix+WQVUbk8ZPaqKCFQ4szOmzPerrcjtdq2J+ZPn0MCm9OqnV2oBxxtXqwd9EpfBQp8FXjMvNO+YwUzbce2U9TLBhjcECZfbNLUPuNbhG8285Q5DD8eEOQNYXJkXk
- entry: 10
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimMade, seat: 1, claim: {id: claim-10, name: taltalbel belfenhal mornorwyn}, coins: 2, passage: 3, narrator: 0}
  - {type: Moved, from: supply, to: claim-10, count: 2}
- entry: 11
  sealed: XGfcSvDXO6tm4D1ClT3GyJ4/IB8vv3DhkArVzhPmOWK+EZt8txE2BMrbbvIlbUHUDJ0rN+CMtzSzWd72tE0l0KLZbxIwPNNO2a7BVhlX6f5iCUI33721SBgCms94gGCxDd5Yf6CLYsc5kalzXJuyz/ZCupGodUdvnkeUHKEhJQIiJQnairn2CcRo2KlwgMBT9o6Lz2Azkf5v+CVrT2AeZZ8/8AVd3E5gFPBB1zqtRr2SslwbmP9mkFh6E6Pwqz1sIpDEl+pZo5MLSciz7P4OT29Zmq9LNc6Gn/NsbH9MzoI540Y32Syf2hCjqRuNdr6kOx/RiqS2cpO6JFut4wwOUuQ9FEtXdXr5+Hak4HYPueV8/ZmO3cDxhUE6tdzAASiGttoJ0OYNZ3hwXEFsVOcVdUSmayiPfalzvaRkZC95x+XHLV6GedgWnRXbdIW/Nph7pT98r7tZJd1hzeSOs3bLU2nulO8LH208PpkXF9URuNrXdX7d2Ui2UQ5W/RhuGfnTPm9Ceqe5tzSC7IiL7xBGrGQlwtVA303pLzi+kWdtpvLbqfYfBTJHoxQOBBDNEYJwtpPidUagriJcyNjpw0Gpx4deWkFxsPYBrNBy0G81LDjEPEM1Otgwqawt41vd8rcEMTvQwP+3dNvHrMj0EqKZZ1nTGsE+6gmoLDr3cBsYTtHN6GsPpddOZfww+TLFc1CtGttJdaWiQDqGVusG
- entry: 12
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 5
    seat: 1
    text: |-
      talsorwyn dunithdun gorithtal
- entry: 13
  sealed: WNJlENlIvomSgzXRVGABYrFdoDtgX0qS+Cbp/3Qpwh6y0ppzJp/Z32Fuf7S9aHzF+QVsTy3BLJrJFYFAt291Gh6vSH8QRmJvwp4MSz5yhMH6tYyJAreYJVtRCa8z1I1bsn/orD/Ol6UlmyKB0goqzeKG21l25CVAFx40M784opR2wGmNVcmPFl4qVQhkZqwahUGRBoPkBLGWlnGLiH0kkHNyfFSHyrbwOS8ddR4n5dYfu0weXn8dhD4BE9dzhmjN3S/PvJaBG0VRZDt5YWszjRGWxrhSQLL9Q7ay9P4TarYVTmVrtMRQO3YhczC8VCSXfvDXVAMoELX5i/FDkZSgqwgrampfYQ0xQx/UeLGGFUE2Lsnz2O2h1OCmwFJRljLenm/J4vBmxdbwkWQY1nyDSNsp5kY1wTWjsx/TdT99k9KbXsRMWzlbYyZ4vh9sm40YNtQQqUNVBi+ulJOeOsrrKSDYun7FTzjxkQnZfspqdGB8VEIiD97AJ8B84tFS0SMSlMKXDn/T9Ml7Dkx4qW8SF/TZgwhJWKB0chzbPhC8ffAuMZ/6naoeHoupCP3N7dGKbhUWjmbV3VsIeYL2u3aPDECp9UhlKDFhQEGLie5UAn3bn2sLnsB0v+Nul7VIH0kY0biu569jDiVuQ13fbH5qGqMAIlXnrprXqZdTqnCuoTELFXAI84BSaVxvk9OlKqLEURiijcsTDp5t8Az8
- entry: 14
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 6
    seat: 0
    text: |-
      yarsornor talnorcor sorsorash
  - {type: MomentOpened, id: 14, seat: 0, active: 0, character: {id: character-4, name: oslorsor halverquen halgorkel}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: ithmorhal gorithel ashgorul, value: null}}
  - {type: TraitMade, character: {id: character-4, name: oslorsor halverquen halgorkel}, trait: {id: trait-14, name: lornorquen belpelljor ralosver}, core: secret, spent: 2, coins: 5, hint: taltalpell belverith nornorfen}
  - {type: Moved, from: supply, to: trait-14, count: 5}
  - {type: Moved, from: character-4.secret, to: supply, count: 2}
  - {type: MeansChosen, character: {id: character-4, name: oslorsor halverquen halgorkel}, means: {pile: trait-14, name: lornorquen belpelljor ralosver, core: secret, coins: 5}, made: true}
  sealed: roWNpQw4SmEDH+MqMCfIqNBsDen9u+CL/mdVT8UToyUCNuEbNiFNLKK1jdn5SEnI9Ce+569WoBLPmy9ymDTjU8WQa5lSGwHWa0ehNNtj0Z0k6k3E9xTWZ1vSEyWuAcJGWLMNybAwQxZ8lSsknFb+uM3C1ZUnN5Qb6XEKrl/Py0SkVnhugQ++CfL+rh8viALBvsjClO4rm+KMV9tC+wCsO62j3SSs14xwlenDqxChnDldq2fkxgWdAs3cRhPLSWPnGylrMVe/JJNB9wW3++UFNaE7JMQK2RX0o4k7YBBRu1kBPqU1j1u6tMySN2zz2h6hgc9CowIY4h7MYbWa7iIZb9FYbLiZKfcm+YaH/A2BPEmpp6kJ5+avuB3Ej66HyVAY8YPe1TQDH3OS3db1Aj/+2VQmkwsUCxp8nG0tcAv8fl+rPOcOfnGavwxKyrKdouVsmXe9Q2sFCXlQwnFjPceBKgAmlM2SqRmiRReynl4EvRlXzuVQ4ae2SvO/SPFYdmPTy+BHQKrfzc27dZH+Np72F3FinZpPmQyF0tGoVDbSpZiOKQG/c4WlaMQTCt6n2nSC1ySirCFC2glHtlO4li5UEV0R7b6K+43YznZN43qt2bq4KxjW7N7sATP5wo0aXFBoUlBt0xb3q8KgSvA3NEsGe//zg/Xm2msZJSfWkSb0Mf4PzTH+M25CMxbRqcAYyFOB6PvrWEqzOcmuPUMI
- entry: 15
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: GuideHeard}
  sealed: Wbno9P/OpVOl4efFPy3t2sTeY1VN25zSMbyYB0BNrYQiygYvRFpt+WS0TTJztw03Ra3yxDHzSv3T+e16sLaTiB3IkAV7RPyaBWI6i6W0TtMJV9GxcByZ7SkVU1es1r9+4iT9NHouoJuZb4SfhnqNLNhgSPofvSXfXx7SPl+6NV5Y7JgGNBTKjCz5ULRTPl+mVpqGHAEO8g9NybCXTglD2IBi2wAvY9/aKIS+iwo4LTsgM6Jmj+0kOtOHbCdvLZ0+fkg4lArv2ReQfQvAZR7ZcpeGBYbCMfLhXANxx03qzrTndwZqqTRM00fSahRN2ZjW/p5n4BiaCQ10cIsdqmU2CwoAdnmY8Dd3fdLDurd51vKBsJdT5iKHJv9dmSecN5ep7pKV/Kj7iEJ81J8EkuvhMlWOJw8fN9WXynf4FcWj8C2V4v0/h89FrQtsc11myk+qm0pc8g5INwTTT25x8Sxn6YKogO80FJ5HVy86taXOigiTONeB272Zp0pwY4O6/VIyahw6MOAPT+T+Dg/zJKgRPfShCz9JaL1pqFVhbpFAI23FI0EWKqjrvfNLNMqr/5nWE5j1oFIgMYsTRY9d9ekvCa9wAWD1jfepuo7IMWjUu3T2e1sa5o1aG9g5/RstOdi9mo3XUiW1bQuRV5j7Oy/qWg7AZvI3WCfzZ7nlSTz6fgyZTE55EKEihHUeGu9ZxQgMztq/Xdhla8DeBG6Z
- entry: 16
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 1, text: kelkelash elosfen morsorgor, value: null}}
  - {type: Drawn, draw: 1, sides: [6, 6], faces: [4, 6], proof: 37ccd5b5544115b5d5aff4a4f29de315739becce88e273f2ec615b8fa72f7cb9, commitment: 56372819ef7f71d5d7185f638b77cfa98389e41bc21e1bccd2357aeacfe8d6fd}
  - {type: Rolled, dice: [4, 6]}
  - {type: Moved, from: trait-14, to: supply, count: 2}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 6}, {label: C1, value: 4}]}
  - {type: OutcomeAdded, outcome: {label: A2, kind: achievement, origin: bonus, author: 0, text: null, value: 4}}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 1}
  sealed: TX6rGlJMqzxx4qtFe9z75NpaB1/T6wQ+fvyYpB9OLtTquqWKFqUCN29Vabu76pWxI2YzT310DiZAcUMOrgC1IO2LHTZ0zwlHDFJn5YrARv7H8zBHYn+D2684fz1ys06zXDYQeILwSLB0W8zcxu0RlQG+yusdw1ZXbgLB5lVIEp5W0/dckT4So8saj8ZsJJV5ZXgJLnTG+d026H8iCK/2WFS4AXCwkl6y7ODwOzuMwktojdG98Q8lZ9M7PuUVOzuWcfEGhT+sf+ul8Pes3+TezEbf5cTmHiKwBC0SviRkvtjG4y4Yfmzy/bOOg7Y0i8PYxT6vcij18g5oEYyLhv+DOzsV5Qc79LMYio2OHtliDQj2gOXCkVJa/ito53K6Seqgjg/EO1GeI1uOmtI5nW5OIY5jtTZGFRJROabCdFKEpAGHZgOYM+W46WI9VPhTw+c8HJuBPqDWVryI1Ok4Y3nltwOnM30KTOg+7FBk2WUG5S/SA1T39XOq7eN/+2s5ZFzKMlkiM2AEUJCa6np7A9yNL+gzzPaZDo1/nFQKNxb6/Obw+wiPBwCyLHCKnQevWrIj5qAvi0zj8bUTbipAqdFyCJnyDufjATdNEQq9E1wuayB1S1MjCeY9h6lDO/Y2E/sBxUHXGbdlK4bqa8mfjD/TDI4YBexhYTYK1QtDu7ImvTUs3XTFeQZ3AdGOwGfW5nDbRrHAEoQty3YrB2bk
- entry: 17
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: A2, text: ulgorpell fenmorwyn ithpellquen}
  - {type: MomentClosed, character: {id: character-4, name: oslorsor halverquen halgorkel}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: ithmorhal gorithel ashgorul, value: 6}, {label: A2, kind: achievement, origin: bonus, author: 0, text: ulgorpell fenmorwyn ithpellquen, value: 4}, {label: C1, kind: consequence, origin: stake, author: 1, text: kelkelash elosfen morsorgor, value: 4}]}
  - {type: Moved, from: supply, to: character-4.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-4, name: oslorsor halverquen halgorkel}, changes: [{name: Reserves, by: 1}]}
- entry: 18
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 7
    seat: 1
    text: |-
      dunelral ithhalkel keljortal
- entry: 19
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 8
    seat: 0
    text: |-
      ralcorhal ithverbel quenlordun
  - {type: MomentOpened, id: 19, seat: 0, active: 0, character: {id: character-4, name: oslorsor halverquen halgorkel}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: fencorgor fenlortal gorgorul, value: null}}
  - {type: TraitMade, character: {id: character-4, name: oslorsor halverquen halgorkel}, trait: {id: trait-19, name: kelhalcor quenulmor kelbelquen}, core: secret, spent: 2, coins: 5, hint: ithverdun norithith kelgorbel}
  - {type: Moved, from: supply, to: trait-19, count: 5}
  - {type: Moved, from: character-4.secret, to: supply, count: 2}
  - {type: MeansChosen, character: {id: character-4, name: oslorsor halverquen halgorkel}, means: {pile: trait-19, name: kelhalcor quenulmor kelbelquen, core: secret, coins: 5}, made: true}
  sealed: y25FbLWupOasyzkk/nR6pozhgbo4qt3zWSuOqkBCncY06nUo0IuzLNjA9qHOs7VwuECHDcPKH/w9JAFixtr7vItc9SCWE3xFrF42iIYimZs/FiwABvpcyiHJ4HmKfauE1eXtjEJxIJsCikeswIbKvH2DK83TECmViiSCu/AmpwV3ieOR3ejfB7j9/m98+Sw7ljAk6SYGB8dqdARXg0ktksv5rJDBAii0lM9aoC5oFCG6G7B//8zTDzD5QUsw6gnAoVNrucfDTsENwI3bHuxypdEIZzDeXUXKdvlwnjcCwgAOh2yX4OVJUQ1d+/76XLpKuDu3m/eskWctUx5P3HCcMuROMI4lyqW3OSur4+zthFKDDLyd8QO89mwcE8AxF9hUvyfnGow/+qQQqinZhb59GGEgqeSrC7BYbd7JE42B2CeMZMuuwT463BLTPDobHqpkvXUJEbLBgrZRolJSplNL12GoFxwHKD70xm6fFOqrpu1NItgNEO+OV/ghUqKcW7Zv3T0cAlmtXxcM6TXZwiLfjL5G8gCxSw7lcXWOk1uY4J3bAHBT6n76gAXOBZORuuXe2Ma4hgbGQM/EOLi2SQx6IibNwHBa6PcA46ap++9DEf5yxzLnEJPY5cfGLM8Ut1s5VQcHyDJZGrnzVYMMaXcR+suv325pj7kVoa1huIH+wAjQWtnMwFVd0IebO0Wovygf8FW45RkqvYJvf0cz
- entry: 20
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 1, text: wyngorpell yarmordun norquenral, value: null}}
  - {type: Drawn, draw: 2, sides: [6, 6], faces: [3, 4], proof: 1476b18c80fe9102058b0c1b098c53150194c3b01b5f2a9289a5e7429cb4b328, commitment: 9233ccfbb14443955f2fd889d16261fa0e93848513ab207260abf80bf4c654d7}
  - {type: Rolled, dice: [3, 4]}
  - {type: Moved, from: trait-19, to: supply, count: 2}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 4}, {label: C1, value: 3}]}
  - {type: RoundOpened, round: 1}
  sealed: 0IdqjCBDhq3703xx38bJe5DSIPasdUEXmjkQA3IyF0UqCPmHtsHZol7tKSmBsoqyWAPX2Kr83DDR5VI16RLMJHA0EtcwS/V50v5O5u9XSBXQLJEust9B0KYeuGBX1lVb1xRou+6Tu0v6TJyF52VJpp9q9fdwkNNZTJBEzHt73OmEgwwVcHejK2MDbYXKwZzMpxrHTUD3A6NHdPsIMzFK0Tcj0NvjNiUh98C91MDQn4WntZRWFsup68fKDrZ+9KH6Pkn/qbXWSuav8OeeLTONkLgUZOqw4RMZYKjUc7Nf2qv5cVx5ayQ35eAINZ+lxWhpHLbw4HqqOgBDQ9lFJCA9hZsFZVFZk5HkANBfUDs0yImBZ02j/hNz1/NAZCSb5jCUpgkeFXE9j11fHjptOBHic5w9Itpj7btP83SqwomFS6REE+uAINgrndfnCrStcdCAx5MJEpKENBud1cq46o35TZG+Aqc/yDlirIPVARvw6Ksljtls0e8Gep5FJIN2TbR/NrNZQR5YrvvvJIZi1fICwhw+yJ8OJbtDY7qxB4JAcNbc+aEfesgvamus0rDncMIL0GkZlRwudkb0wZUa8LUN614uVJW2RI9jH1neQeLhJ5l61j33EGbmCF0YnNG/L7E5a/yrX+TPfTH0rN7Q0fvyoXiNB/1FrwOdE8CgazoEpDX0hv8k6dfa+48CY4d0vNzDDJri2RfWL1Vw7dMh
- entry: 21
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 1}
  - {type: MomentClosed, character: {id: character-4, name: oslorsor halverquen halgorkel}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: fencorgor fenlortal gorgorul, value: 4}, {label: C1, kind: consequence, origin: stake, author: 1, text: wyngorpell yarmordun norquenral, value: 3}]}
  - {type: Moved, from: supply, to: character-4.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-4, name: oslorsor halverquen halgorkel}, changes: [{name: Reserves, by: 1}]}
- entry: 22
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 9
    seat: 1
    text: |-
      fenwynul corithgor gorsorgor
- entry: 23
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 10
    seat: 0
    text: |-
      goryarjor fenoscor morithver
  - {type: MomentOpened, id: 23, seat: 0, active: 0, character: {id: character-4, name: oslorsor halverquen halgorkel}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: morkelpell quenbelith eltalcor, value: null}}
  - {type: MeansChosen, character: {id: character-4, name: oslorsor halverquen halgorkel}, means: {pile: trait-9, name: sorelral jorsorith ospellral, core: secret, coins: 3}}
  sealed: TzMfFxG6fQWLOyKkhTuf05mAyL1BpIJHgqJIiVY9XSYTmE/03mNQMShqKeSuXuaxd760kYAZ2nDKxdFhEQ05rlO+gGuWih3fPmHPLKFKP57CFGAjRxhlXqpIiGXLKIP2LIR7CxfZJXgB5p1qLdb6mto7xY2cqZCPuIP9ksFK38/fLm3ceKd2l/qAM5PP9XZR17OPq+pwim+5wu/xAv4fSUy3pDoexWogHGk4rw0d74MzqCXd3gVijb9Fvmubp01/aC4zUQXQhVjhdfdRWgwAX8iV4c9uMhmqbNnfc+H89G1t1I2vdvO3jsKFS6oL/hOkPnrO3eNlCwj5YjcsKNkUJaAtDpMHFJrvJmTNbGkHL4vOjlpHJ3PdjlSk3Q0fcKIQ5YKZ2dBq6vfNwQl458jgt8nZ1WXb8tbbnnHGAVbBlzNFe9SDeErIcJ6d9BzRg2zE4wAiIf9/V6CrOPZa6uKZ7OwOdlstiN2S1HQmUci5o0HQ+rSCZv/aQcr4sGW96uiftZAFqGHqLIGxFPaJ2eBwBw9mD1R8IAqEuX61y8dEkV9xPUHdBazc9JpjgOneoY8nKWg7u2T8EevIpsu/fooG41e0vdKYh8XT2Dm1TiNqCBNycTZf5Bcm3oQt0e0Gajp2sgM4PaBjpA/atHf0bYS9Q3Baq0qxUnONfRv/lEf6X7QRju/0/SVImXKEVUP3yRk3hTq7QJIH12W8r752
- entry: 24
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: FellOverdue, seat: 1, ask: match-23-1}
- entry: 25
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: WentAway, seat: 1, until: null}
  - {type: GuideChanged, guide: 2}
- entry: 26
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 2, text: ithrallor morithcor norquenfen, value: null}}
  - {type: Drawn, draw: 3, sides: [6, 6], faces: [6, 3], proof: 1423f88757c8ee7d6069dd2b43b7ecd2dcbdccb743953577860dac52901fd92d, commitment: caaad98d285ec7ed870d2a1d64e562f628c968ca8f27fced0391e5cb303d5dad}
  - {type: Rolled, dice: [6, 3]}
  - {type: Moved, from: trait-9, to: supply, count: 2}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 6}, {label: C1, value: 3}]}
  - {type: OutcomeAdded, outcome: {label: A2, kind: achievement, origin: bonus, author: 0, text: null, value: 4}}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 1}
  sealed: EFj8tN8oeooLrltzquXOhF5a0x6cUvU4ZfRRKTfhGuUOeSMi3irddYvavajcIpRHmqmAdoEANMrNDCixklGQARuIlBp+8tdbxYuPIJrK2z9HtCWRvOnH+aL1qdw89EB/oqKZe6+dP2gxu1JGDi9gMvDGRbT7OXVJYMFPyiSLXJF5XytorCkBDMiLQv4ENyQQK642DbxwXqfCKfRoLCFru67aHtT0TtUQV23l0CspBPk5u2xDBPWtKV951AJOqWC9n0Nv2Zer1jsYD/W4tQ1XZjXo20lajsnEa2z3FERiVz2js4ZsVR+TzKMFT/nn4dzXg2rduKgnyS7cp0SxAdCBmOBeLzvKtfSX7cpPWFNQ81FfOK4gays3iHDMWCKMrt9+9vtwNMe+o0aCN0WVVn+KalzXk+ra2mg4WXvwmq1IiJkxi7Pd6aiOFDEBhf2TkINbDrrchjHAL6D//GNVwSZDnMDqBtQPZ1b6srat534symWsceHmvJXoiMD0vBXu0h9pdycmM1gOjxYaVESzRfjwAXGZIvG+Mm5VThUCQYSmYd42HsnfXKmBnVadhkwBs5swJrJ+G/+3Gy/6ZtTCMxZokoFXRYgfIrPIRC+eTGjnhY7a8oc39fXcpqBsWIRhploKLmgryMtUU/F7HpHRzNu0xQLaU8+b0VPZ891wqQL59qDAxQmqMdslXR8TBvjDgQAMdRle5/WFUP53NFMx
- entry: 27
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Objected, by: 2, author: 0, target: A1, name: morkelpell quenbelith eltalcor, gentle: false, why: belmormor sorgorcor belwynsor}
- entry: 28
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Reworded, seat: 0, target: A1, was: morkelpell quenbelith eltalcor, text: quencorhal wynbelcor corquenpell}
- entry: 29
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: A2, text: cordunmor jorulcor belgorral}
  - {type: MomentClosed, character: {id: character-4, name: oslorsor halverquen halgorkel}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: quencorhal wynbelcor corquenpell, value: 6}, {label: A2, kind: achievement, origin: bonus, author: 0, text: cordunmor jorulcor belgorral, value: 4}, {label: C1, kind: consequence, origin: stake, author: 2, text: ithrallor morithcor norquenfen, value: 3}]}
  - {type: Moved, from: supply, to: character-4.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-4, name: oslorsor halverquen halgorkel}, changes: [{name: Reserves, by: 1}]}
- entry: 30
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 11
    seat: 2
    text: |-
      ithsorbel gortallor yarralgor
  - {type: SceneEnded}
  - {type: SceneCalled, number: 2, active: 2, guide: 0, mustReveal: false, surrender: false}
- entry: 31
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimMade, seat: 0, claim: {id: claim-31, name: ithyarhal quenkelsor jorhalbel}, coins: 2, passage: 11, narrator: 2}
  - {type: Moved, from: supply, to: claim-31, count: 2}
- entry: 32
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ChapterBegun, part: Laying the Foundations, title: ashquenel quenashgor ithquenyar}
  - {type: SceneFramed}
  - type: PassageWritten
    passage: 12
    seat: 0
    text: |-
      fenulbel talbelfen tallorpell
  - {type: MomentOpened, id: 32, seat: 0, active: 2, character: {id: character-3, name: ashquenel quenashgor ithquenyar}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 0, text: yarsorbel dungorral pellbelsor, value: null}}
- entry: 33
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: TraitMade, character: {id: character-3, name: ashquenel quenashgor ithquenyar}, trait: {id: trait-33, name: halgorpell halvernor pellfensor}, core: vulnerability, spent: 2, coins: 5}
  - {type: Moved, from: supply, to: trait-33, count: 5}
  - {type: Moved, from: character-3.vulnerability, to: supply, count: 2}
  - {type: MeansChosen, character: {id: character-3, name: ashquenel quenashgor ithquenyar}, means: {pile: trait-33, name: halgorpell halvernor pellfensor, core: vulnerability, coins: 5}, made: true}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 2, text: norlornor dungorcor belithsor, value: null}}
  - {type: Drawn, draw: 4, sides: [6, 6], faces: [1, 2], proof: 930d3f377bd9194b5f8cf3cd1ea6c6b2ca42415adfe3e6c42473041d7e87799e, commitment: 588bcf5fdc6c21bce4c96331977ef3367d81c3b6f9e9817f87d28efb3d3f4fa2}
  - {type: Rolled, dice: [1, 2]}
  - {type: Moved, from: trait-33, to: supply, count: 2}
  - {type: Assigned, seat: 2, dice: [{label: A1, value: 2}, {label: C1, value: 1}]}
  - {type: OutcomeAdded, outcome: {label: C2, kind: consequence, origin: bonus, author: 0, text: null, value: 3}}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 1}
  sealed: ++9fKYnpXGy2QIkm24XTSBhUo+6eE2p5uEw7wqILLJE0zwDKqJMdOSEawwNYV6IWN/M/zngOUk8NgAWlH6F1sHGBVHMRXMpQ/pxNyRI+GVpDjG73iHsSxnaBoca5KV4zoeXY3frhYwH5yRhZWeCPF00gDXM0FoCdm8A2fSDAzW5fy+P2DPJ7Q6d7WedCH30RwAmL4WhO2MkGBjrkLe9WAm3XJ8pe2/UAWdevZ1rfcEqqKCm0AAgSwYTOvyS1K5JuKIv7N+G5ojYBDF9aq7Wht/qjLJmMXQ72cmDtdBAQaMWAhgq/hR5Qfd9m+2UaVGcsLWlEHb/cuw2/gYpvhxFvybgz1tyei0z8fqI9yzbRpf899C+2E9bNfD8Q2Ue4USHH9H/YA7VvJchDn3SBPYkoKgNnsSpU39deZWvb33jAMSGlUUy/oNpu7XVq7k1Vu9kQBfSb+FIB7WUHW35NYIQX/nbvO4z96jd/9yBQXEek7OgrNegiL2HB4tNAwdQ0+0zaIXU0Gus/RL/kv/XE19lnrKnvKm2lRudY31BATFU1yoO2BrnVwJVi6D/vFN+QB1j7XSp5ZBWfzelslbjRwqMtHVlkshNYJtM+jNj2nzLKs9doxAHZjiRcbYvijb/MeUzAnpgee7c/oY4BwGsHTaJsOzqWrOqo23IiMg65txYheSpEl/LldslkcDmMmSFIEzDzw92tpvw3jBFCrCPY
- entry: 34
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: C2, text: norlornor rallorhal ulquengor}
  - {type: Passed, seat: 0}
  - {type: MomentClosed, character: {id: character-3, name: ashquenel quenashgor ithquenyar}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 2, text: norlornor dungorcor belithsor, value: 2}, {label: C1, kind: consequence, origin: stake, author: 0, text: yarsorbel dungorral pellbelsor, value: 1}, {label: C2, kind: consequence, origin: bonus, author: 0, text: norlornor rallorhal ulquengor, value: 3}]}
  - {type: Moved, from: supply, to: character-3.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-3, name: ashquenel quenashgor ithquenyar}, changes: [{name: Reserves, by: 1}]}
- entry: 35
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 13
    seat: 0
    text: |-
      quentalul goroslor ithyarkel
  - {type: MomentOpened, id: 35, seat: 0, active: 2, character: {id: character-3, name: ashquenel quenashgor ithquenyar}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 0, text: osulquen corlordun gorquengor, value: null}}
- entry: 36
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: TraitMade, character: {id: character-3, name: ashquenel quenashgor ithquenyar}, trait: {id: trait-36, name: ulvergor halraldun ulnortal}, core: vulnerability, spent: 2, coins: 5}
  - {type: Moved, from: supply, to: trait-36, count: 5}
  - {type: Moved, from: character-3.vulnerability, to: supply, count: 2}
  - {type: MeansChosen, character: {id: character-3, name: ashquenel quenashgor ithquenyar}, means: {pile: trait-36, name: ulvergor halraldun ulnortal, core: vulnerability, coins: 5}, made: true}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 2, text: gorashwyn fenbeltal pellquenos, value: null}}
  - {type: Drawn, draw: 5, sides: [6, 6], faces: [6, 3], proof: 1b62e60ef99a5d95fbd565c84e2dfac06723ab0431cb932bf8dd12835fb17455, commitment: 06ff57349e8f02a1da81dc2f8d213b10a08b297b666198d94455c3ad77b6e09b}
  - {type: Rolled, dice: [6, 3]}
  - {type: Moved, from: trait-36, to: supply, count: 2}
  - {type: Assigned, seat: 2, dice: [{label: A1, value: 6}, {label: C1, value: 3}]}
  - {type: OutcomeAdded, outcome: {label: A2, kind: achievement, origin: bonus, author: 2, text: null, value: 4}}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 1}
  sealed: DX9P4nUSzsFx2I50z8toYArEbK91D36mbwZObCsaUrXDAV5w/r3fYkkHtlCnmHghjEWGkuSSyVySuKj7TO7/30xnSSs7czWMAwIXAf2FfsZnVxtNzqLyeEuEHOGXvpZYuZKdjTgIPMZU6vkGcYaEKW4pn3ppSYACkRgOHpwkLWT/oGYDQzUdGNzHk1NBPxER0KF/O1wNxiJCmSQPpNLCLxxnJ2D+RpxCJWMlcqPU3cwaq74pUMIdyTPhAjKIFLC1U+bLEqimFbV05JEklF8DvA5rTlsOVlQW6+SZmD4+5dIndM5SIbgIFJig8eICKuE/Yn8KyucjdJx9d1DTDfoBRmUxRV7fgtWiP8oUJkb+xu8iz6pOcTcSEXeC/XK2CuoAe683XBTxfUNZVuT7cKGXmXvlWeduAR+0B1gMu0JIR4Jn/R5sxQQQYBsMilCQ0NkkiBllRUU9AVUkEFCEo1Wwu5vEmC/dYP/OrQgR+KPti6ay6kGrNr7SSqQGXMDJoHn0doF7EYCV5yveROqUZ1kPx5NX9Pa2By+h6+r6ypXRKNWSWvLmQ1hURJ+xAo7LJ0C4UdZpKf7NY+V46BKuyU8ozXDyzK7hr9gwEWFQjr+70tB0c2qUsOUizlhHeZjfpJ5nybGoNmQlqGeCD7pUNYpibIqdV4jOo88bdFPX2iSMvYoLsaqga/LWJIqLeTu4uMXem9IcVhryjKkHc4MI
- entry: 37
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: A2, text: belquenquen ulquenel lorjordun}
- entry: 38
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 0}
  - {type: MomentClosed, character: {id: character-3, name: ashquenel quenashgor ithquenyar}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 2, text: gorashwyn fenbeltal pellquenos, value: 6}, {label: A2, kind: achievement, origin: bonus, author: 2, text: belquenquen ulquenel lorjordun, value: 4}, {label: C1, kind: consequence, origin: stake, author: 0, text: osulquen corlordun gorquengor, value: 3}]}
  - {type: Moved, from: supply, to: character-3.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-3, name: ashquenel quenashgor ithquenyar}, changes: [{name: Reserves, by: 1}]}
- entry: 39
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimMade, seat: 0, claim: {id: claim-39, name: ithelkel norbeljor jorfengor}, coins: 2, passage: 11, narrator: 2}
  - {type: Moved, from: supply, to: claim-39, count: 2}
- entry: 40
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 14
    seat: 0
    text: |-
      sordunos lornoros ververith
- entry: 41
  events:
  - {type: PassageStruck, passage: 14, author: 0}
- entry: 42
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 15
    seat: 2
    text: |-
      norithlor ithsorquen halosfen
  - {type: MomentOpened, id: 42, seat: 2, active: 2, character: {id: character-3, name: ashquenel quenashgor ithquenyar}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 2, text: dungoryar wynnorquen pellpellbel, value: null}}
  - {type: TraitMade, character: {id: character-3, name: ashquenel quenashgor ithquenyar}, trait: {id: trait-42, name: belulquen elashyar gorjorul}, core: secret, spent: 2, coins: 5, hint: jorlorpell morcordun ithyarbel}
  - {type: Moved, from: supply, to: trait-42, count: 5}
  - {type: Moved, from: character-3.secret, to: supply, count: 2}
  - {type: MeansChosen, character: {id: character-3, name: ashquenel quenashgor ithquenyar}, means: {pile: trait-42, name: belulquen elashyar gorjorul, core: secret, coins: 5}, made: true}
  sealed: 8hpi+g/1EgZfj/F/b4qonOPsDkIYMvuz8pkQNYVIjMgefXLRYVKK3P7n++DKqqzYRihWw4TMJfsqODFWQ4R4J3osFAjeNOfohOhzAXx69IXGKauSgDqds308dirARy1na/Dg6EUW33h0o86zICEpPGE5O1JtlXyHKeiKVtPURV5TYxckdefTpRVZ0rc1/E1WH9gU28FJgqyIg5z0FtBnNmEE5EC3klU0Ql9Wro3XLT1csXxT4VcivdzJYFnO6qWvuYDDZt7d17rxExkXg7oN4qrhZ9OuiUNUNFrH1I/UHNVa2tSyEny9XCxjm6GkgeJSUlSMtLbqfyy+2YDfAvQLSuyg2M6U/+xeXdtoZZ9fnUOlos3rD/aqP7hZGgkF7f54mBU/x6BiF1bpSa5KjpscAK/JpWXd8opRkDQPcIJtXdhYmLnLZZt0ykX7VJ9X2TszPLxjOSJ7sSOylUpP1cI3lUKORiifsg7bOkzUBBEO5Bf9w7wxj/ZBKgFbboZIliLROhuAHDpdIMuayUcL1eRmJXARRUDlEIopYyqQqMBetKo1XopP6ozGLTFWgQ50IKvXM1ewc3qOenJ2sMc675y9pWcsuHUg78mlI9KYOt2lmcvBmBZLagafERnN6vBLjTfaGofrnQ2l2Ko9JA1yPPzZc39ARcVTWBKi6ndreiY5DMzm1Jak0x7XUgN0NPj7scBZf7peFQ3NjwzmG67s
- entry: 43
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: RollTimed, later: true}
- entry: 44
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 0, text: dunnorjor feneldun oshalash, value: null}}
  sealed: U1qKNvoadgwMvXUeu3rP44jpllkOr+RBBw6O43xcYpWFwo/ii7hefAYKR5g8onOf4lNZFMy68mJ8T+m+vWaKNexL9tB9R7jFeYpSe/ATR3B5NywfZ3Qss6RbdrY/l32QqexuB55Anu71O3nnbx117zxmd1E82ppq4d7EBMfihpMhHKuF3iU1oMbrou4mojf7L5kWhpcI5/z6AfKS3NRksbMz+W0XGp/RskzADOKUi99m4qpDdK7WiVs3eBkeaoU4Z7/uWP/cZPyqSQTwdcoipAA2NlarCrHMAjQQ1UOZrUPqSC07aT63tE+s2LbcmPtGN7t6LyYsYh4p3WAvlhb17EdAreLNLNFZUT+XKmLtNePO7jpuzfHXzdX7pRZju1wHwSp/8o/BPxsI14OLo1dAPLDyA4xjUtT9QMiLuJsc7dV1t3bHA12HPQZjuBhhNIqngEjYxJN42GpXCmTDTBba7IMmqx/ZEJUUUR9HktHa6kIsN8wT/m38XeoC40XAuB71fNkZlSTxXG0Vx3wW4z8X/RwZCssDaQ3Xdnp/QMDwBqPIAhRZW7QXtuI0K/k0vuEPNVSkGWaqqbzTkwlOmI3Xq+z7HbIMVgIYEaMalKr1vfi4jz8qbiIFjAVw13A4MgIgzRK0o0QYLLfHuZvkft+yuvIM91Ux733dCBUiVBgYwihRvEyyVg6qMwq1Rixu9/iNl7O8rSLSGJAXGODo
- entry: 45
  sealed: ZHjGPT8AvEqxy2KTYQwgWyMBqg6RfKPvCz6i6Jrde631B6n6nek3XmXostmLn/oFL9L+iINIQky+mtQUEY8Z9xJXlT/LXWeDhb1IFKvbeKIemt/oV0m/lxHMECDcxHRyECNCTAInC4ZsJusM46YwYEz3OLvZkgybj3yPLVlBhltn+ZPLIk0VfuANwjXN8cDG2+Pb5iBP9TnLx+/PQ3W3Vj+H+xlSenBJEcsjRAEL2FGXciUsTw0b8zRg+DOvzaIu4t3oPI7X3JLNJ04ne7fkFGAig6R951YcXuyoTmM1HjAhwVWEB3a7eKtprqAPWFfQA8fo/RYFQCgvV+q+fxNC8HxhDiSzI6dChLe6+kGOazEPv0KJv9I08poXxvSYtv0gAFApsqTDgWalOiF+j5mTiik8DCyHqFJlKMp1YQMUicgtxNGWoh4yr3I/GlEZQC3fxBU68KEHUWHMx6lXy64MrKxLj5QDxnYodnKt4sTr8OXhuywBTymXke/Abk12fq0gtG992OYV94VU8Wero2wFnFRrTU6CUEMi1KaBaBpC1ofra1tX7ndQTNZdfQxtGAUhgYgttmUMdQaDQVBWXhkVvhtSigZ1IM9hYWYoJgf1zJWiKYn3iFaw5ppLyQh8Cyn7jWNP2T5ZDYJzRbr/vLL4cVpDxxeXILpba9unf7+wQyaujTG7332heh3ULrnMJ475V7xW4Pe5B6yCQV1i
- entry: 46
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: WentAway, seat: 2, until: 2027-03-02T00:00:00.000Z}
- entry: 47
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CameBack, seat: 1}
  - {type: MomentDropped}
  - {type: SceneEnded, putOff: true}
  - {type: SceneCalled, number: 3, active: 0, guide: 1, mustReveal: false, surrender: false}
  sealed: 2lPyOZjE986QzvMppBLTC/eXx8ZHr88i8TMRjyeXEGd9yoAku8xqhLOBzqeXFjvK+euZTQLyTUiYKkk+K1eYw/RSTpbSndHOzI13HvIfoQ6fJBNSg3yf45yl6nFLi9iGc45vr1cnz78BWWozL3cRPT8ZNS1BAffhvtsdW4t+nqBOS2GkBahieG3wL5JOtEdHKyuO1/QrBcio2uO7n2M5ZH64hXQlOvSYF4oTWOsFCzQwld0XGzFtXtcaP4qJkBezVIKhkrYgAqJkmjanzwxIAhVUWS3bsgphp23N9X0oWHlI2WKNRClmtv/QnIn+48GneoDDU2uJCY+dBlfhzs6TqPJCrrY7hOX0PzuB49RxGiGBmnHjvRmqd//43T3eVt4wzV5Au+ywRoe/MxAoiwUFt6KJ7gjE7c8rV4ER/9g5Ff+GBMZsVhwmkAcXS0g2wZZ19M3+kh/T5uUVvg17MPJ/vwTYDQzK1oHi82ItFAdlIV83qWqYY6ZKO8iVFH5nbtFyUtcVE5ZVFONQFOEkQrtcSwU2XJiSjfN3/FyxzBguBsrQPrtDQieuj8PZ7TDD1+HhUncATNjo9ituhH1OwYD36ng0/G21K80ToVmsHgTCiFL8+EkxcRVkR3gyTmP94FP+IlSD19ThO+4G9UK6XMXvSi1CACIIkRbr5Hle3XGrSAMZGpzQ60rKYZWUvZ8UlKPy7UVxGuNh/yP0Pt7o
- entry: 48
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: FellOverdue, seat: 1, ask: frame-3}
- entry: 49
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: WentAway, seat: 1, until: null}
- entry: 50
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CameBack, seat: 2}
  - {type: GuideChanged, guide: 2}
- entry: 51
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ChapterBegun, part: Laying the Foundations, title: oslorsor halverquen halgorkel}
  - {type: SceneFramed}
  - type: PassageWritten
    passage: 16
    seat: 2
    text: |-
      wynpelldun pellbelwyn belbelquen
  - {type: MomentOpened, id: 51, seat: 2, active: 0, character: {id: character-4, name: oslorsor halverquen halgorkel}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 2, text: nornorash elsormor norhallor, value: null}}
- entry: 52
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: MeansChosen, character: {id: character-4, name: oslorsor halverquen halgorkel}, means: {pile: trait-19, name: kelhalcor quenulmor kelbelquen, core: secret, coins: 3}}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: ithfenfen nordunel pellashash, value: null}}
  - {type: Drawn, draw: 6, sides: [6, 6], faces: [6, 6], proof: c30fd4a0c9e79a4dc55ae65ec8d33cbc3c6aadb625f1e1f68e4d3a0cafad2fe7, commitment: d98014b0c0e42fb959b3e4fc84aa9c3ba6a88b19a4f67005d1aa26dbaf08a4ed}
  - {type: Rolled, dice: [6, 6]}
  - {type: Moved, from: trait-19, to: supply, count: 2}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 6}, {label: C1, value: 6}]}
  - {type: OutcomeAdded, outcome: {label: A2, kind: achievement, origin: bonus, author: 0, text: null, value: 4}}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 1}
  sealed: 9JqQol8FjURa2dkAWhA0pwvowGBNDUCMAOzOSot3ARNJ0jtkbee8MCd4cxFP/eEOeCsu47LgziW4URUJuSAMRtatpZY/b8yU0XyLkDLLIgfMf86+ZIgNOv0F1K5FAOwWsGILlLSTl368d4v56nZKPbWC2DJPWRTiLD/SdclbbLzUdHLWG3A1EDMUb2niGYkOMv5C38+bnqGqHt6o2fDcNZbyudAeLGehiCUACILOcf7sIEgH3QKOK0CawyGhU5ND6jYKTiHF+cX/UDm+VrpDBOB76UYU6J4q1eaXvV3sF6+oLtIK6iKYFqOxJ6SJll2U8X7Ez1ddpZnGdIaH6CXyC7LW0PNQACwUxzo1Lg+Sj49mo2MPoQr9lZ8KzKpN/fpwx8G14z4PkDGI6eMY06GMZEqUt1q/hCzlY/I18Tgozkpb6WUKQaYjsClGAOSCY4Xi2M4Ox9xDWPZZqyQ4UwyMhkVvkdU/1t7szqZJjFDCf97yIcoz8jcjNk/2EjZeFJW3s3Teraw7gvCi0NXmiFxNIy1KqQYM7jIx/U0b9sMry9YT3BJqforJcwFAozvlWHBotsKCDAdZdXufF3NI8Ts6bFAT3zJqSJunJDRc2/Qapm1ZJebPSkTIvobte9f5dQABiCi0BlHnfpAmERmN9UzIJvMCf5UAscvNaQMZOdr1wtwtRKY04eLRajPSWRUyH1A4cAR39PfsUPrGG7bQ
- entry: 53
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: A2, text: cordunkel belelver sorwynhal}
  - {type: Passed, seat: 0}
  - {type: MomentClosed, character: {id: character-4, name: oslorsor halverquen halgorkel}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: ithfenfen nordunel pellashash, value: 6}, {label: A2, kind: achievement, origin: bonus, author: 0, text: cordunkel belelver sorwynhal, value: 4}, {label: C1, kind: consequence, origin: stake, author: 2, text: nornorash elsormor norhallor, value: 6}]}
  - {type: Moved, from: supply, to: character-4.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-4, name: oslorsor halverquen halgorkel}, changes: [{name: Reserves, by: 1}]}
- entry: 54
  sealed: lG65SBOoP/wpzf198lP1MibB1bODd5gm2wE271OT2ax2eEPET8TIzZcZlvl2RAuc+mSNx0yP5B7G0qXwWXqKC3nRDTncoJZzWZkSxnPrpUcdynY6mcSUjjE5E5zVxeSNp50U6qRkACIEnY0prltM8mLYmxQmc6i0UKNJhoEXKUp5nIs0f5Tor72FoDJdJ4XEZcn8iVhrO5Pdunoh/pzihJLLyF51tdeQusary41FMhVP45/vctMrQFmlf9fusla1kB4CL77QXWM89qaaRW2HxQdkMl4B9W+hn7ymfuZumuVp7wio/h2caAgIL3y7c7c36MIaATb6zbtQepSZa656VK1ahrMbxEWuQUQiDanI08d6DmP/Ci+bZ8y9AwHBiRVbV92SHzJw2YiAuA/6AMGz+4I0x8zurjjjyUGBSGHooBsTjhrVrqCo1XHDK3KeVwXl81wATecZv5WcwEs4Wr+Gw/Ldckx8UXPyHxGW8lZWL5my+w4u6s+W/v02nUTcUknIZQkjG5wpt7Zu3PL4EUdaP/Bz4VXZ8YDNG/EkhPMzgSW5iofXsLpNXDifLDUV2lX3JFqUoXWtgkTItGiQl3VfK41V3IbZyhb5Kydo/W2YVf9nfPNkkvScCR9k1afr89+o7M+F7nmE5K0V1YebuVECPaiHhDnMMaxzuTvojaIfbMhqE2UvuJdal3KA8mSpVM/2hJA2UnbU6e4S5b8a
- entry: 55
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 17
    seat: 2
    text: |-
      ashloryar oselver ralithhal
  - {type: MomentOpened, id: 55, seat: 2, active: 0, character: {id: character-4, name: oslorsor halverquen halgorkel}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 2, text: quenyarmor ithjorul kelgorbel, value: null}}
- entry: 56
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: MeansChosen, character: {id: character-4, name: oslorsor halverquen halgorkel}, means: {pile: trait-14, name: lornorquen belpelljor ralosver, core: secret, coins: 3}}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: soroscor belulquen fenyarlor, value: null}}
  - {type: Drawn, draw: 7, sides: [6, 6], faces: [2, 3], proof: 2f3ef22927901216da8307cc6423d3a8bd49d94c27ae8e65b4a4f106ce9569b1, commitment: 60b9bb8de84324307f3d7f759a29b63aff4e67c87aa79117e2cbe0cd6a9461d3}
  - {type: Rolled, dice: [2, 3]}
  - {type: Moved, from: trait-14, to: supply, count: 2}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 3}, {label: C1, value: 2}]}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 1}
  sealed: 16CA4bbT1bP+b1dqJyfZB9JX9jc7YhacsWFynkm3m4KzQ9X91H2A6jl5lopEL3bMpjqhdKzd/cr3Cm5pqkK/Jp5VfTxhX45fNdTgl/D5caJgyhtysy0d2Ve216l8I1YLhkxG3GX8aphGc1LGFy5+P1fkbqanE7SFHz4DZiA+jbYt1X3cZNIbIpwGPttK1imxxIrKguk9E05oZdIbSRMifk/AWx/HDx6rCDuOzVMMV5nO2cvvyEedG4Kjkoymg65BCnAVb8pueJM5dqSTpAzRRGBPUg+sIONOa2/A87gqLUhUHOAUwAdiWXCo+MPzn6CXHSYd5N8corksI1TaJFS0PuJClB+4ff88JoT+PV5ia7ixJ+S14zS4E7RI4gp3+BrZmIxhFEHRIlMUuRkp8GpY3mMaKJSkuFuIoIt7zI2twyhLHGcek/QbxFFcRXFP9LJzTHHr/9L1kulopSh3oFDoXDKIO30HVTGqEp32Ta/5NUw/e01+N1F7bgjv4FSQRnXZJvfIjQp2bVARqNGfZryrucPIXE/TCGpmNj2WwdyxqGf/ja0q0gLuyAHLpm6Fp27t5/P4lVDjylxW7y39qgw/J3AWns+rJUfleIuntgOaoBDhvHjWUog5PNqW/KPI2p66JrAv6TzSm17gqGmiwi2w3BnwVj0ldPxgHP0Sv4z6d/QtR7oB90Qwovs9MnZPsRv+zkx5GcZVzA+1/ia5
- entry: 57
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimUsed, seat: 0, claim: {id: claim-31, name: ithyarhal quenkelsor jorhalbel}, coins: 1, effect: {does: set, label: A1, was: 3, value: 4}, how: osashpell verashhal kellorith}
  - {type: Moved, from: claim-31, to: supply, count: 1}
  - {type: Passed, seat: 0}
  - {type: MomentClosed, character: {id: character-4, name: oslorsor halverquen halgorkel}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: soroscor belulquen fenyarlor, value: 4}, {label: C1, kind: consequence, origin: stake, author: 2, text: quenyarmor ithjorul kelgorbel, value: 2}]}
  - {type: CoinsSettled, character: {id: character-4, name: oslorsor halverquen halgorkel}, changes: [{name: lornorquen belpelljor ralosver, by: -1}]}
  - {type: Moved, from: trait-14, to: supply, count: 1}
- entry: 58
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 18
    seat: 2
    text: |-
      verquendun ulpelltal lorpellral
  - {type: MomentOpened, id: 58, seat: 2, active: 0, character: {id: character-4, name: oslorsor halverquen halgorkel}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 2, text: pellosjor sormoryar norcorquen, value: null}}
- entry: 59
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: MeansChosen, character: {id: character-4, name: oslorsor halverquen halgorkel}, means: {pile: trait-9, name: sorelral jorsorith ospellral, core: secret, coins: 1}}
  - {type: Drawn, draw: 8, sides: [6], faces: [6], proof: 4ece0908d895840e9381d281f98a61458837e66dd323b91ddee2b7ac22b91b27, commitment: 69f4cfb1ed781d45c85f6a3f79e9f20a9b5c2f861df3bb9b8b5facfa7c2b33f1}
  - {type: Rolled, dice: [6]}
  - {type: Moved, from: trait-9, to: supply, count: 1}
  - {type: Assigned, seat: 0, dice: [{label: C1, value: 6}]}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 1}
- entry: 60
  sealed: 6mOL9JGc6zLUKeXzG69E8b9vwsaS2esQCPxleJ3tbsAHX0TVVERPA1FYK183kqn/dIHtGwas2IE+2f3cqlCswmge4rPLP974bB6psUniXDjhN+lq0OD/WLvo0wlQruLEfCOi3sBcvZTrfpaGuWLOUEVgGsmdwlUz8HVLU+J+gpjZlU4IADEPTDj080IOOuz9IBU+CixKMy0w3ibZfS3Tb5QLUdV5icJ8jeUhxE3Pl+jyIxfMpN2HCo2p2t/58UyHteccbIQT9D0Z7FE2PeOAiDp1GaW8eWyDIl39DOCFx9P+8Ht6SSZUNKNDNvxIhljlH1mvR5b/UEnyPQTMGX0ztVaAF9h02lE/cF8qUk+pjTyFy9d9pj5yscNaCH2yj+2SwNfm+8bv8uRLofOF6sj3FCQjeEi50dSii62Nlb5pLxJpio/NhOHwbaFOu2R2x0W1Uh5iFlpWOTXj2VOiXxyoKmZcAKlDbq4dDWgPiJtILibXMrXgANRjFku6bzRkNsjWG35tYTq/D7M1d3NiNwoVGLIBNiMFeFPJnWqfQfv+w/EPdVYBx9eRe2Al+I+zSjWbMFusX2fETjn7Yr7ioQv630qaNnFTAo6pWcG4lQObtD29/y5fB7UMcjVbRPn6HdrDel4ldf32KCcfKaj2uRxEIR57DjzsopOsyWDNCKrNZGiLIRyqWMD7I57A/jITDQw9SCaXICHV854qIjuM
- entry: 61
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 0}
  - {type: MomentClosed, character: {id: character-4, name: oslorsor halverquen halgorkel}, outcomes: [{label: C1, kind: consequence, origin: stake, author: 2, text: pellosjor sormoryar norcorquen, value: 6}]}
  - {type: Moved, from: supply, to: character-4.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-4, name: oslorsor halverquen halgorkel}, changes: [{name: Reserves, by: 1}]}
- entry: 62
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 19
    seat: 0
    text: |-
      elnordun sortalmor duncorsor
  - {type: Readied, seat: 0, ready: true}
- entry: 63
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - type: PassageWritten
    passage: 20
    seat: 2
    text: |-
      yarfennor ostalmor dunosgor
  - {type: SecretRevealed, character: {id: character-3, name: ashquenel quenashgor ithquenyar}, text: mornordun halosral osdunos}
- entry: 64
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Readied, seat: 2, ready: true}
- entry: 65
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - type: PassageWritten
    passage: 21
    seat: 0
    text: |-
      halelnor halkellor gordunsor
  - {type: MomentOpened, id: 65, seat: 0, active: 0, character: {id: character-4, name: oslorsor halverquen halgorkel}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: verlorsor dunfendun dunjoros, value: null}}
  - {type: MeansChosen, character: {id: character-4, name: oslorsor halverquen halgorkel}, means: {pile: trait-19, name: kelhalcor quenulmor kelbelquen, core: secret, coins: 1}}
  - {type: Drawn, draw: 9, sides: [6], faces: [4], proof: 139f346579d0b75209e3892827f88b2e7c2bdaac3912d2c904468a5134d0f011, commitment: 4381ad857e3d401a55b41ecbe6e9bb9f9fa922e30372be7051d4b10b936ab442}
  - {type: Rolled, dice: [4]}
  - {type: Moved, from: trait-19, to: supply, count: 1}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 4}]}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 1}
  sealed: oCgpihE2aXE9cs4AQPtelkex5NADlZtsphji4c9O+2/fsP9d+NGvV2Y2PYyDIW5jWnYGiXBLeu3/5r46IbRXh7L/SHz3hdj4IwmG3DUTZFaYFEkMLf11Ag92r6tpEuI9Eegn0BV6eEUrTfKI/2xTVBtmBRwpdPDljYAZ5QSFPPPj2Dq2hKDb/LU2jGmxgQ6/Qmd+9ebk4eyrItP+8rLmU3mZW/pq3cieUWHjuLw82sKBRgox5VSWHB3hvBZ8cu+ke0PEejFwDsUd8fK9Y1ayJiS7nXYv2BLmUUKKKfJkHe7FqCLw5uW3RG4Df1kST1JyilRkcHFKZ+Vey4WbJ5jzUgY7JBb0azDUImAUlMQQlw0lbIG90AH3+iTU9v36PDWyx/AUNdHh7rPq7XlEcy2knL47yQ9SPEmBmiJAIh/W9rLonUrnmGE188tXgZB0xQiWrkP2tW4w9554bs6Wv7pSXcirOU7Ow00pYRRdNuWZmfsIzGStKV/Nx3l29zxFxiD/uvC+ryaP3Ewr2A+M3GPv81Bb06gCU8l6wWa9k7txcrp7jXjICEyIOS0IquzdxJyZ+V9R0rQ9ZbScwS2lrfyR++/JLQoGi6ZqNaL9lHfBZDwjsgErOtOtXek255XVDEUx9vXPEu8mk/CSFuHjHcf+OhInAx8vtpAzpW80Pu6B3RJBjIy90tcsPVbYpDy/EuONxkSXuO98YkyP5hAK
- entry: 66
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: Drawn, draw: 10, sides: [6], faces: [6], proof: 81d11347d718c2acf58e3fefa2cda050e4c0249c35a3c92b7186c5eef0439f73, commitment: 5565027349e74abb9272fd9b20b2744d510c60e80e88e0a3b962b3a587fc1ad8}
  - {type: OutcomeAdded, outcome: {label: A2, kind: achievement, origin: claim, author: 0, text: morashsor corwynkel vernorgor, value: 6}}
  - {type: ClaimUsed, seat: 0, claim: {id: claim-39, name: ithelkel norbeljor jorfengor}, coins: 1, effect: {does: add, label: A2, text: morashsor corwynkel vernorgor, value: 6, rolled: true}, how: lorlormor kelosash dunithpell}
  - {type: Moved, from: claim-39, to: supply, count: 1}
- entry: 67
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 0}
  - {type: MomentClosed, character: {id: character-4, name: oslorsor halverquen halgorkel}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: verlorsor dunfendun dunjoros, value: 4}, {label: A2, kind: achievement, origin: claim, author: 0, text: morashsor corwynkel vernorgor, value: 6}]}
- entry: 68
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 22
    seat: 2
    text: |-
      pellsornor gorbelwyn morcortal
  - {type: MomentOpened, id: 68, seat: 2, active: 0, character: {id: character-4, name: oslorsor halverquen halgorkel}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 2, text: itheljor ithtalgor vermorcor, value: null}}
- entry: 69
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: TraitMade, character: {id: character-4, name: oslorsor halverquen halgorkel}, trait: {id: trait-69, name: ithralcor haltalver verkelmor}, core: vulnerability, spent: 1, coins: 3}
  - {type: Moved, from: supply, to: trait-69, count: 3}
  - {type: Moved, from: character-4.vulnerability, to: supply, count: 1}
  - {type: MeansChosen, character: {id: character-4, name: oslorsor halverquen halgorkel}, means: {pile: trait-69, name: ithralcor haltalver verkelmor, core: vulnerability, coins: 3}, made: true}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: gorwynwyn verelgor soryarkel, value: null}}
  - {type: Drawn, draw: 11, sides: [6, 6], faces: [2, 2], proof: 13bedf75d5902e52cdfc8dc5995ae80b0a8e1fe8dcb6734c2e83f50bd30c595b, commitment: 73ae1ca4a57641120f64f0cb461d57b1e69b91c4a2a3f0534b4fa4320bbde4c7}
  - {type: Rolled, dice: [2, 2]}
  - {type: Moved, from: trait-69, to: supply, count: 2}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 2}, {label: C1, value: 2}]}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 1}
  sealed: vQlKT+CivI+azEg0DIG+VAULr1VtuamOi2+AHNNl7xRWpWqbZ2+94PGkFbpVGp3v/k8KJGxTYlpo8zDJ5fsTa+CTwrMlJ8DJT5C43tCRpxyQSIJqY4F0TLO68H87bxgeQ9ax2vIZVNF+c05VbiDvA4wEUba/2qp1x3WLVHIcMsScuOwuYyRIhYZKKVlG5TWbupu8OI8cwbnYHvaBof5YSg5CNuKXmtqXdRj8oQKXXKC7dRunhnsoSnBrJkfkUirFQZPz/MbuBc4D1YrEb4B2CtOiKzobTglqzQAlJ/r62fb6oZ638KaGl9SbOXgyUPvdH8NGyDeTBarij9dYlBHQfmbz2icqZBwBaJW35jLFYtjYoyJwulddgRPyLe85zi+8FHCUIvcc+NqtdNt2L9mzyhzNURsVMwGmIpETyIUsdQg62xJZltfde4bAHfiodma3HI434cev6EOWqFHDo8zL5XHmeI6rJvhPodVAWopmmw8N1YhO+JE0XJoBlVIF2EdvvAl8XP0rIAULWn35elYwWqLG1dfWyPLrKPV6RSOQBVGKoUVlws0IvB8o52HGHjtsGg/KMjcC7YxFzmFhKGyHsP+H7TDrWFeCMNKZZvUwzkIkbt2zUD4TmleFski4S6UpyWoa8DbmAQjMaqMGqtH75h7uwHN65jJm+GfPgn9XPCV1UQh6dmXnkiszKATkOx/7dtUUlGOidouLWfJE
- entry: 70
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 0}
  - {type: MomentClosed, character: {id: character-4, name: oslorsor halverquen halgorkel}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: gorwynwyn verelgor soryarkel, value: 2}, {label: C1, kind: consequence, origin: stake, author: 2, text: itheljor ithtalgor vermorcor, value: 2}]}
  - {type: CoinsSettled, character: {id: character-4, name: oslorsor halverquen halgorkel}, changes: [{name: ithralcor haltalver verkelmor, by: -1}]}
  - {type: Moved, from: trait-69, to: supply, count: 1}
- entry: 71
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimMade, seat: 2, claim: {id: claim-71, name: sorashkel ulloros osquenquen}, coins: 2, passage: 21, narrator: 0}
  - {type: Moved, from: supply, to: claim-71, count: 2}
- entry: 72
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 23
    seat: 2
    text: |-
      talbelnor quentalhal quenmorith
  - {type: MomentOpened, id: 72, seat: 2, active: 0, character: {id: character-4, name: oslorsor halverquen halgorkel}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 2, text: moryardun elvercor jorjorpell, value: null}}
- entry: 73
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: TraitMade, character: {id: character-4, name: oslorsor halverquen halgorkel}, trait: {id: trait-73, name: norralkel gorbelcor fenhaljor}, core: vulnerability, spent: 1, coins: 3}
  - {type: Moved, from: supply, to: trait-73, count: 3}
  - {type: Moved, from: character-4.vulnerability, to: supply, count: 1}
  - {type: MeansChosen, character: {id: character-4, name: oslorsor halverquen halgorkel}, means: {pile: trait-73, name: norralkel gorbelcor fenhaljor, core: vulnerability, coins: 3}, made: true}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: quenjorbel eltalkel ralwyntal, value: null}}
  - {type: Drawn, draw: 12, sides: [6, 6], faces: [4, 1], proof: c273573c819bef228e05d9541c0de3dd9334c42d7569c318889dad6650ff2977, commitment: 6c487819ca3ae63c00a2752ba16c13645a1c7f8ecc8358c4ec9c15303612215b}
  - {type: Rolled, dice: [4, 1]}
  - {type: Moved, from: trait-73, to: supply, count: 2}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 4}, {label: C1, value: 1}]}
  - {type: OutcomeAdded, outcome: {label: C2, kind: consequence, origin: bonus, author: 2, text: null, value: 3}}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 1}
  sealed: 61aQu5oJyJHYdC+X3LaL6i7qdo28vBiLApCsQdWJ2D/pfG0LKcJKdPKDHFFWqeBOr7pyWPhKHiDMNqA9+IwoOYqFqK2cdSSeUJiwXz+A6HQ0cnP2lfphL5RP3QNceuDWPbV3g9+AhjXFpMHtVQeamQSGWX/q7oJ0QTxpwFt/quNn6jluHeTJ3KBd+9+VtViMSbcgsjNeWwITx47sepCZmtnW6ZFc0nZepvJ+DXpOvSY/D4gw/+Ps/oZDEzBC8/V7JgW4AKUGUABgZLIff2ak8KXVzPEsJ2Lq6tl2ZuLpw2hs49HMm2oltJ83yvjXTYNrpXTgigNONma7/SwVAYf/TeL5oCPd602y5zCqstzfVCG5XYDX97iIZn2ApMqM3jd+N+nITRSuP4nHnd4OXLzfn/0YLgf13PyDQ1MfZLqvGUslktkRwXuEnzvnf8nmbSt8EethIEnqvfJWPUsTM8TbIdpFIylVdAFk8egNuzZZyIY7N7Y0e3imh1j3paihWJh/KW4rcv09OOMFCsEXVF9Wvmtbdl+6k2052hM8LO1DydcFdw1BMFTr/GcCeR20oxoKWsAdWbKSC1HPTAj3JrQmbQtJol+bLmwITR968DPVYj++AHOIR0+3fWO/86zHOVo6ramlTZB0jWpGniRRbuZedtkwCaSv0RhF9R05l/vCq+iQCLT7HwPAzQJGKmQkiK+YuPthA6XB6zQml1Vy
- entry: 74
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Objected, by: 0, author: 2, target: C1, name: moryardun elvercor jorjorpell, gentle: false, why: ashashyar yarashos halmorquen}
- entry: 75
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Reworded, seat: 2, target: C1, was: moryardun elvercor jorjorpell, text: ralithver ulashhal verralral}
- entry: 76
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimUsed, seat: 2, claim: {id: claim-71, name: sorashkel ulloros osquenquen}, coins: 1, effect: {does: set, label: A1, was: 4, value: 3}, how: talhalkel kelwynmor hallorral}
  - {type: Moved, from: claim-71, to: supply, count: 1}
  - {type: Passed, seat: 2}
- entry: 77
  sealed: ThicV+XbgpaGejttLMycNjpqpjHd7QqXXO69gFtlP96y18t6SQcx+r1pJtZYbhPLpoU0D3+Q00pql8729ZL/TRXK4qQTxk1NDGeYX/fbm8JqtblhA2yBEGFk0ZuaOW4TWAs8m+8WQ6/WHU6mlpf2jbw0ps7OFbI/iOHz9H2DMJ2Rx9QxMXSGoH36OlwUeOEB79noT3rh/fhcI5uqnIsS45Qtxfhfk17ssYsQp2o/UNfuLldHDJL9Hg0SYfi95x6zCJYcYvaCxwT40pKmRMd73AGT41ek4ohm02NNeredNa8Ugzl2Hw/DB5be7nZMcwOnLr38M3nMMI8DSOvUsYv4W8Y5YJUNmEv4RCSewBXEdYRin7n8X2/zkHqq0Gvk9ZTSBgMAmsJ+BO/mB4ISV+dsPqV7wqLuntV/MXqjdI2rFFiNVdXZ2WVg47+CASNpjW+Ksfm4EZsn36/W+++/XqrRzXFJS33yA7uGTGvFkQQrdJplcqWHWR2yYj349IeXw/887ssvlcSZPtT5mmEguPxtLJLKVLCOkwLscrSmLudSoSu8LYRc3oPZpoLukBbVG32pkYhliJXp+ZxGJsucaalmhfQMhqOiRbsLuLu/JtyinEkKSiRDIpQVN+JHleH0EWOfgPp/Lysa1I5HtA1ut4cqqjLkS90aT6XrQZB8JFL4R8zB2D3WiPMm3o88l8gZ/jBffhEHGb18Bhk6YQrp
- entry: 78
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Corrected, seat: 0, what: A1, was: 3, value: 2}
  - {type: DieSet, die: {label: A1, value: 2}}
- entry: 79
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimUsed, seat: 0, claim: {id: claim-31, name: ithyarhal quenkelsor jorhalbel}, coins: 1, effect: {does: set, label: C2, was: 3, value: 4}, how: quenostal talashver elmorpell}
  - {type: Moved, from: claim-31, to: supply, count: 1}
  - {type: Passed, seat: 0}
- entry: 80
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: C2, text: fenverjor ithuldun kelwynash}
- entry: 81
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 24
    seat: 0
    text: |-
      lorcorith mornormor gorashdun
  - {type: MomentClosed, character: {id: character-4, name: oslorsor halverquen halgorkel}, by: 0, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: quenjorbel eltalkel ralwyntal, value: 2}, {label: C1, kind: consequence, origin: stake, author: 2, text: ralithver ulashhal verralral, value: 1}, {label: C2, kind: consequence, origin: bonus, author: 2, text: fenverjor ithuldun kelwynash, value: 4}]}
  - {type: Moved, from: supply, to: character-4.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-4, name: oslorsor halverquen halgorkel}, changes: [{name: Reserves, by: 1}]}
  - {type: ClaimFloated, claim: {id: claim-31, name: ithyarhal quenkelsor jorhalbel}}
- entry: 82
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: GuideChosen, seat: 0, guide: 2}
- entry: 83
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CameBack, seat: 1}
  - {type: Paused, seat: 1}
- entry: 84
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Resumed, seat: 1}
- entry: 85
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: FellOverdue, seat: 2, ask: scene-3-17}
- entry: 86
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: WentAway, seat: 2, until: null}
  - {type: GuideChanged, guide: 1}
- entry: 87
  sealed: 0GKTcxYtqsji9F+6EG2QqiL6R7sGDlyDKg/bLiTm995vUKJxhovP6QcqUKOLVn7/IzFDqebYRG0bx+8eaAY4mclVWuwb1fmpZmW5uWiNeC2NNfgIU1EU+AUePaNSf/yJ4Dg19rHLHmf7jZo+NTXajk3gxlWQD5pD8QI1EPR+izsHo8FyFs0jW+I+ULnwkb5DDJK5C06p9XYuk7G/1N54TW4XyEjJnkv5wFjqXohk2o5eVH/lqVS5W9NIyRxjYBV2RO3m7lbwINHViEgieX/FLHHAl/cBr+c1CCAlgYZsVSsj7T8IfT3U/B1UCjzVhszR5iUH23a5euAJqHH3crc5PMs5U8qShYTRk1VA8aYgeQLhi/+KfgJ5hVg4kxjjncLmBBGrrK9+opaOzEwxPBRmBCGhIJRtZkuNRM3pnRtNJQfeQBkPeNHFaLw8JZ2b7il1h+3GVFEcgMMyDkeWC2dybMQf5ggvoSiIuE5ZKRwMqyQyeEwUobbTGnSqk44Se5vMNlwX0Gp4azViiRq9fsT3qufiC3MMOBg5WchpnO8Vm7VkIqF8xZ//aivuqfHRqC3wHyPx2yKb+QaNsg41Qw+E1rZiHwUF4BHGZR33o72BV3GG0+cBUWetE9igi6yxQKxFUdBoaPSvXlD5eIPq6aougH+2e14br3xAXjCcDn8ojIrHqBQIMdyK0Jj0I99jZpZq9yvxyMvkQV6zl3di
- entry: 88
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 25
    seat: 1
    text: |-
      cormorel gorquenfen yarashcor
  - {type: MomentOpened, id: 88, seat: 1, active: 0, character: {id: character-4, name: oslorsor halverquen halgorkel}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 1, text: belversor sorjormor belelyar, value: null}}
- entry: 89
  sealed: WNfM2Nj4utaOoNNKuKoSaKj3ct4NttN9FJAWv92+Ed8a/U2hD13k/dC6g7eYLQJZyUw+CkL6UfJ7yyzHm9n6YWaSwNiSj96ogrLQyjrfd+xH7wrxCLpAkCaOnX4Q1Th6TPYh+g38VbsUgvIcD/SWFv6Ucwhhdksq9ewVDtYrE9x+dhW75nANPFdgZGWm0k4vjEZFIeHOf0oHhLeVSBFx88iDnIazMnEI5yVWEGrMCqI0ysnRI7b5wxqLddo7HNml8A8Fd8ij/V3nqagNiZXl0c9lfRZXEwEwI64am5lvdckyoXA08XJSvNNwrJi79db9ARMJeuWRLM4nxZuvkZmxBHz8W60lVzRYHPdi5mb+XO0YVYbi5ye8DrM1XAd/FP/Xm2xAsZIvsFSPwQjk8VlbhlI31IlFDFKGPkMj7VEhNuDD54gbrrSKpU7Xj1j9AH51JtojnmwcrAeNXUklxO13kSIgrTEv1x6ISiJR8w3mMwgYGDOC/VBjleborc/VOJNuKNtFUfvZyvzzVF7/UOBUtrnFvOIVQlEONaUNlfKf6s7PFmovbuIf7dxted6IKukvvUfJVOsZZ2mgnqgQZTXlMpGCkV9ziyDxeyFcUpCwjASn90hwHTI1zEGvWXSWEL1lbX09or7ZGyZ3koRnyNnoHCOPBrJB7mgtsRun/0dfR/qk/5OwrFwu5d+Qko5hadFvzuvva+mIOeoh2lHo
- entry: 90
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Readied, seat: 1, ready: true}
- entry: 91
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: TraitMade, character: {id: character-4, name: oslorsor halverquen halgorkel}, trait: {id: trait-91, name: verulral yardunfen kelkelash}, core: secret, spent: 1, coins: 3, hint: quengorkel norithel ithithcor}
  - {type: Moved, from: supply, to: trait-91, count: 3}
  - {type: Moved, from: character-4.secret, to: supply, count: 1}
  - {type: MeansChosen, character: {id: character-4, name: oslorsor halverquen halgorkel}, means: {pile: trait-91, name: verulral yardunfen kelkelash, core: secret, coins: 3}, made: true}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: pellyarbel jorkelel verashral, value: null}}
  - {type: Drawn, draw: 13, sides: [6, 6], faces: [2, 5], proof: b59bce2ffc6ed127b5bab866bf9fb7059ac075e962e293bebd6157745f282521, commitment: add4b67e84b73d9aca671d5dab4689b9625fc5a1b72acc045de1df160a6deccb}
  - {type: Rolled, dice: [2, 5]}
  - {type: Moved, from: trait-91, to: supply, count: 2}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 5}, {label: C1, value: 2}]}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 2}
  sealed: KuyFK27dHCQRwPRvrtc3D/vowGVSgrCVsJKu8Dc7CjV1iFcN7IBsi3qa1NTkK2TWBfChlg4faGx9eJiHxOuV1YqaZLntlA4Ssy2GV53FRmzZ71MZiXjJXF3Y1MWTyiHs+c6SyvYJROjWR1cbPXuF+A2SLOZxFccJEXl2W0BQZcY4Rt1lN9kh8OGCcceLWaft4VRncZjanz5pFl2QldftLhpmtX2ITxDPgguMHcZOjljPj2nF9lLlpzdmVi6jodjrvRTk8VlEBu9RCYB7Q3rBwce7Hlfvpb035SFUNgnLowG+2zOIu9GN/z1qIrdbKDUUBvbc8Lvq2HwEfySZbZf+ho9yiO18BNMt9v8KsRhdyvGcCqolUW2AvqPRa8OSnzBk7SCr5ti/dRM1JusbLNAthknXINwAit/DBqU+kN7ssuJzRBtb1nwwwfUBVIo2XndcSPi2jJNpsi+5y7z/opjgAUc1ctf2qfeHBAdi3r4Sg4Q/FhLMd8NDa/uexdOxtDSEZMFj0Scr29OcONu4DqjQ4KGtI5joq20gI90LS/XmiDgpliM1jiKMt+YYMp2Dn4qe+vYg5BuEB/Q6+FOBlkypBXmA/li4PqQYfn+goqgYSSN/OV90N/U8qdD9jJyYgiq55OTTiA2SsX7BAGwJO9u1LFnl8EEZzYrAypJvOrUJ6SjrGO0z6CnUN1cjaxY/6I6YJyT77tyJzCFG9MKG
- entry: 92
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimUsed, seat: 1, claim: {id: claim-10, name: taltalbel belfenhal mornorwyn}, coins: 2, effect: {does: set, label: A1, was: 5, value: 3}, how: eltalcor osulcor wynelnor}
  - {type: Moved, from: claim-10, to: supply, count: 2}
  - {type: Passed, seat: 1}
- entry: 93
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimUsed, seat: 0, claim: {id: claim-39, name: ithelkel norbeljor jorfengor}, coins: 1, effect: {does: set, label: A1, was: 3, value: 4}, how: ithyaros raloskel ithgorash}
  - {type: Moved, from: claim-39, to: supply, count: 1}
  - {type: Passed, seat: 0}
- entry: 94
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: RoundOpened, round: 2}
  - {type: Passed, seat: 2}
  - {type: MomentClosed, character: {id: character-4, name: oslorsor halverquen halgorkel}, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: pellyarbel jorkelel verashral, value: 4}, {label: C1, kind: consequence, origin: stake, author: 1, text: belversor sorjormor belelyar, value: 2}]}
  - {type: CoinsSettled, character: {id: character-4, name: oslorsor halverquen halgorkel}, changes: [{name: verulral yardunfen kelkelash, by: -1}]}
  - {type: Moved, from: trait-91, to: supply, count: 1}
  - {type: ClaimFloated, claim: {id: claim-10, name: taltalbel belfenhal mornorwyn}}
  - {type: ClaimFloated, claim: {id: claim-39, name: ithelkel norbeljor jorfengor}}
- entry: 95
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Objected, by: 0, author: 2, target: claim-71, name: sorashkel ulloros osquenquen, gentle: false, why: pellgordun vernoryar ithelgor}
  - {type: ObjectionDropped, by: 0, target: claim-71, name: sorashkel ulloros osquenquen}
- entry: 96
  sealed: hZbZ41t/bldXlNXMMaI6SBprx7WRZNpnQ3YmAPM5OpzNXP873vG/9rsbUArCZBU1zcfCy/JpZ7FbTxOw+dSJqFTRBJ6Lj6C1sQlTfEjgbLXX/vYGhCOZemK72R2MrV9psx9LdX14vywqFVMPtwb2TPdy+OkO+5e2kQjPfyWz/WOZRyP7LD1+AXK9BflUDan7bn0vx4nlQ3EFPe/Y2Dr2nufkLP21ZFfOfKzHJ3zel+XyuGJaz6/3k6q7ZiMJCvvlFN5/2WbS8k5v58FtXu3u/IHvD2PfP1I3FnT1f4Re/SDrDzhLvCKDAf9iq4sXFdP8vqiiaEyrxO1WNdF85Wb244pvSq4bCUTZeEEos7Zs+i6SiP+wpknjtjdxJ9SBzouSXqJHmxhZeHAev1XBgPGxkn7UqwBxxByHcxXKv3tgjlUXsbke1a9xDRWVTh/u2GoGNEPAqon/xnETebI5/ovCyzbWjOg5+sBU31Zh3xb+x7ELjCCGiJ14iA8xIZuOlanwLNbg+QPvpaara1o1EM70K2YrbrOOiOSkj3kBh/l8MKVmAjpf2qsn1PIpmRKCkYgD1GOh8PjU0yyY1hSPAQd7KJxfE5S7rb2kT3DBlcN9lQHAENknOgqc9eAgyrCDfRDkQrgNdAIoM686LHsdyi1vA+RQ0ZPy9HxSsKyD7xxq5NFXRvfVkjq69RmSoopI0k5gTErENl/bPvBzcnfo
- entry: 97
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 26
    seat: 1
    text: |-
      pellfenhal mortalnor elulhal
  - {type: SceneEnded}
  - {type: ClaimTaken, seat: 0, claim: {id: claim-4.2, name: mormorbel ulquenbel jorsorbel}}
  - {type: Moved, from: character-4.reserves, to: claim-4.2, count: 1}
  - {type: PhaseBegun, phase: consolidation}
  - {type: ClaimTaken, seat: 1, claim: {id: claim-0.7, name: ulashul quenelith talwynwyn}}
  - {type: Moved, from: character-1.reserves, to: claim-0.7, count: 1}
  - {type: ClaimTaken, seat: 2, claim: {id: claim-1.2, name: dunbelsor elquental gorosbel}}
  - {type: Moved, from: character-3.reserves, to: claim-1.2, count: 1}
  sealed: 2Zt03vSR1bh6VloomOTCzIWf/FOO6+wFR85OKXLcGLilmZNNJdyCtvylRO2zbe9uQLLqTn2qol0kHrGkP4vDgRQWV4q0zCvhmI2U/NjuOEoOoRI+7otMI1V+GowM2bNOPLJZUwGr/2mmfL+Xgyoz8TxOPaYwxKh1ljloA3B9ICLibRrmDs4gY1ShHVmZPafgPR7nVnujklqBQ647otjbl9KEhPwRoQIEHViCYJ1XOmp2kCwsEhoDWRKrrnxosizc/vhy91E2/bO+nG7OnXMp0/T8RR/r0is802XYAloV5ayUCkXSsYelPK6s+0tXnAny9zne928PvDfNKdfNiAD3FXnRC3hSQUtv+ITzsfazyzsOUsm69/IwcoEgvZR4Dh5/ZK5AqOjfnKxJmcigQCxRQux9zw6InR9uNjFaGDiuuaZ0J6zX9e98yrLrjOiBGTsDjPgrxqnNoSyOINZMXhf9AsmZcaWvXO0mRMzxs4UQqZ1BVAx5ddeO5cU4ApBhN+DpuhS/WTomUfdH/gLyDhky2788pgKLFvCHKrFlHuEnkcF2F5r2t6QnwDw+717EaH/lBdZybZ2bZd9Jn28FedUZtzoB27tJvC/iolaXlHWX8XcygtUCXpyUaeeWgkMR6sJHsKuiS7HCCRLDrHU4PgfDN31r1e1QFvtfvoqaTp75EVTFjMcMg27FbAtmggQC97naTPq20YED9qTzDMfn
- entry: 98
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Undone, seat: 1, entry: 97}
- entry: 99
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 27
    seat: 1
    text: |-
      jorverfen belulith dunpellash
  - {type: SceneEnded}
  - {type: ClaimTaken, seat: 0, claim: {id: claim-4.2, name: mormorbel ulquenbel jorsorbel}}
  - {type: Moved, from: character-4.reserves, to: claim-4.2, count: 1}
  - {type: PhaseBegun, phase: consolidation}
  - {type: ClaimTaken, seat: 1, claim: {id: claim-0.7, name: ulashul quenelith talwynwyn}}
  - {type: Moved, from: character-1.reserves, to: claim-0.7, count: 1}
  - {type: ClaimTaken, seat: 2, claim: {id: claim-1.2, name: dunbelsor elquental gorosbel}}
  - {type: Moved, from: character-3.reserves, to: claim-1.2, count: 1}
  sealed: Onsxi2071Ag3LRHNFUGeao3TMt3Exxixm7D3wRkFFSudLwdetZaJ5x03gjoVolYfwZyF5L9ZXqBTUPshEAJ59Z2iyyKGZ7Fq+E1UlQbQap/XIlhWi+EU21lVi+9tSNcvB/0jYxaPmzwc9x5FykONBL7F6DBI4PcSpi/nlD4QNfKgbVlqkvjP/FTL+wLYrP3qFzEIf/nKyQmqSGNbxx/PLnO9O2izvNeHMYrlVxtxjMdsswdC4TLYYiUB8aCVwWwtriPJ0hxhGzuZVV20eWZzdYxtMf2LKuDaQd4bwB7OZNuMZrLLAcxTAAqcCBtHr+N/Ej0FoNEJsweWBKQ+DRp5LwSeRrwvN3vdOzUoM/msqVaxG2MZ/X59VrXkI1kGHvfnEy5CIJzhi0Tj59ADO7n8NJ92sJGprArL24AiphTx/Jsa2Pvecdc8y3ae9zP96XtuyegOpDt8cW0SwnXHTRdjMThKK+lyJz/pMNr7GH8T9BmBxWFG1hppr/RY/+/SBN4eRuRm4FVAxU11Pf/IOw3XQx11thmy656lyF0v6WO+wNyKjQofa6oXlRNnEEvq6Np8uSPjhJLQ7bvvwuoueDzw4NVck5pRvfe6hH6W46ESeK5cIW9MJWzNz5HrhTZUt/06OQQZnptsD1wgFr+Scx4FinjxtaOQ+n6Ujtw9pRoEbvHfy75giUPZEB/OuRZE/5+Z54lb7WNyjYNwyARr
- entry: 100
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Readied, seat: 1, ready: true}
- entry: 101
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CameBack, seat: 2}
  - {type: PassStood, seat: 2, scope: scene-4}
- entry: 102
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimFed, seat: 2, claim: {id: claim-1.2, name: dunbelsor elquental gorosbel}, from: {id: claim-71, name: sorashkel ulloros osquenquen}, coins: 1}
  - {type: Moved, from: claim-71, to: claim-1.2, count: 1}
  - {type: ClaimFloated, claim: {id: claim-71, name: sorashkel ulloros osquenquen}}
  - {type: Readied, seat: 2, ready: true}
- entry: 103
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: ClaimTaken, seat: 1, claim: {id: claim-71, name: sorashkel ulloros osquenquen}}
  - {type: Moved, from: character-1.reserves, to: claim-71, count: 1}
- entry: 104
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Readied, seat: 0, ready: true}
  - {type: ClaimLeft, claim: {id: claim-0, name: ralquenquen sortalral ithelmor}, how: discarded}
  - {type: ClaimLeft, claim: {id: claim-0.2, name: osfenquen kelkeldun uldunral}, how: discarded}
  - {type: ClaimLeft, claim: {id: claim-0.3, name: dunkelfen pellithul ithulgor}, how: discarded}
  - {type: ClaimLeft, claim: {id: claim-0.4, name: morkelgor haljorel pellbelkel}, how: discarded}
  - {type: ClaimLeft, claim: {id: claim-0.5, name: talquenbel pellgorhal halwynquen}, how: discarded}
  - {type: ClaimLeft, claim: {id: claim-0.6, name: sorquengor lorralos dunmorquen}, how: discarded}
  - {type: ClaimLeft, claim: {id: claim-10, name: taltalbel belfenhal mornorwyn}, how: discarded}
  - {type: ClaimLeft, claim: {id: claim-31, name: ithyarhal quenkelsor jorhalbel}, how: discarded}
  - {type: ClaimLeft, claim: {id: claim-39, name: ithelkel norbeljor jorfengor}, how: discarded}
  - {type: PhaseBegun, phase: confrontation}
  - {type: SceneCalled, number: 4, active: 0, guide: 2, mustReveal: false, surrender: false}
- entry: 105
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: SceneNamed, title: ithnorith belhalkel ralquenlor}
  - {type: ChapterBegun, part: The Confrontation, title: ithnorith belhalkel ralquenlor}
  - {type: SceneFramed}
  - type: PassageWritten
    passage: 28
    seat: 2
    text: |-
      oslornor yaroswyn jorgorlor
- entry: 106
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: SeatGiven, seat: 2, name: Pat, was: Cat, entry: 106}
  sealed: fUwJjFw1QrV37Nxm1CN0tUO5W+oveqetszgzVgZVh56gsuwgSR5SuECXTYXo8SOX+x0al7X8TC6s33UsILgiaKp9JoFRe6HJUUUs4SpPNWgJcR7VDGfFXBSfraRdMNuPY1xFcktqHpYKzsujx3WThCAR3CS0pLNXeInmEOz1P5bJqSsMUnARoU1HzUVYu30PjxBK1iCj8y1W0nl4Gw3VDJXzRpMgkuKHUSwTWU1R2j0mRRKlqhyplw3b/DssjSXFBin+gHEtxdRjIsZCWw0gaUNu8ORiQ9Zh7SrLetSVn/NPt8csc1TFY9gAPSlz38+opU8fXLOu8ptl++cOYsantOONU9Bd+Em+ntf27cBr4fnTG3tsGePB3ZaFmBwTySsUYTMaGN1t7TNDmVSnfSEICj3GSzv57+KT2WOlxB02hRmoEei0T5KDBgAqlAzMqtrDNsT5oafuzwBKzk7YKITjaHGN880o3OxN3Mgw8JqvLSV6zu/rC1aIqW7mjLQIYrQ15Xy2iOh1cWGw2bJWiadfaftS5vz6mREm9YvTgPObIwPM8vozgjL/RMVeT0Z8lvRpoQtgzhfUw5wbyn5zTC4skkl2vYwlfz/zcYt1GBn61wjQp5Lw2orkySBjUY0KdzbwM8y5kO6KZFeqr/G9Q5OccJfOyTOvfVLUdw5BnrJLyO9HAUJz0ZZFLzp+i8usQ/iOd6jnk3yZiKr2U8pD
- entry: 107
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 29
    seat: 0
    text: |-
      coryartal nornorcor morelbel
  - {type: MomentOpened, id: 107, seat: 0, active: 0, character: {id: character-4, name: oslorsor halverquen halgorkel}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: ashsorkel kelcortal halgorul, value: null}}
  - {type: MeansChosen, character: {id: character-4, name: oslorsor halverquen halgorkel}, means: {pile: trait-73, name: norralkel gorbelcor fenhaljor, core: vulnerability, coins: 1}}
  sealed: rsewFcE6yFlbDUUQrKo1zoD9FVZ8nRVKmcIB2LO0zUcTap/aL1S0pyMyEKy+QfMOrnhV8xqtCJk/0Vkb099A8bsSTMf7lyhgxZkiSQ8S0flGIaRjS3Lp9FIf5yHdiV101YnyyJm/2nvflrA8Xpu/+Lxxer0q0BMPrMcboLfGlJVhrKqun2mCxTvJA18hisesCz9ts+eVcoKf/ufwKF6HLXHE/dXnc41ed3Xsy39JHYyoaAS+43u+NqqLGgPSp7zHfcwY2zIL3+23DUC3AFTjm/4HMkkou9Vi04AnyoRN95BFQGDYE+VY/uPk6yFVR9I/rkdh0QiWpYvc4G5BwPVqTX/1apIs67aza8XNXMeB4WDrtvrXAtOVz4kUsBn5XccGauFMg47tpgm9rKvF2isFCOUJh5EfWDq5Sm+6h+kdsA9XnJAhqeQJdQtd009UE3ct5Rt8Rw0yPMWer/TYyEswsX3tc3ur5xEthkM5V6TKVRUIm4ErTnTkIC+iW/BF82bG+lk81T/cXnjSQGDobfzNvtiW90Qt8Ppl0LC9A6hp87g+vTiaDVHN2olvm54XXeXPB2Jw7l39bvXIjUCcjsy3B8vWWd5SSG7wi4QMNU1iPO/LiDflbTdg8oRtEmd+QMZ/ITLBfreRiSX6K2BqusAgUbtWvNMRY1P5EMob7oGGB+dnJK31ynH3pEP4LHK12lNsnMboqi271QL14YKj
- entry: 108
  sealed: KGy6XKqFvj7zAYZTOv28JAErerZjoXfUYXC6U6yhQq6rjnd+T8cqFlsr2A3bBF2jppenRTchakYC3tSEJ5lfwzxedK+k+HIf+sQoD664imW0SQfBKIBbyMVf9FdCSQ7W3CBizdeBKfCao1sSsMas+V1cPB9XqqPB6v1nHcAQ9rUZNnlGDbGejcocmPQ4Q0Q11vcJHd0vhthNXxGSOuC0yBzo7FilHZ9lo+iCuwHsaqynAnPLC3nxzKcSTSYeDtsjzZl0iwsT5T0AoiAKJa9cIGxZ8MYMmtJa89P2UmM+M5JlXIByvUTS5toe0mv6POPU7PJmF/5HZQM2/MTdL8LViD8NLyjaursY7/VVUc4G/DTnF+iVnK4sugjGRwbIvQVFf5V11z1VwBpDSSCbBL65fou0J8GaJvpbWPS4TkurlEkQTbyKUMoMa2spXjMakQpvqkfkjyOBFCQPdRRSFjTx/lIHxnVOIieaiqLc5J1oWkvcl9IiIFPqumZsiBLrmYXmFODPVFhCmXpBH1m2zUGZbCq7DtK7Das8sfjXy6UOXwxr9ZUcuv5eol/5VOX3NglpdXhx5GG2Tv6oeAV6YR0D70qi1mbAaHqjde1sIOyfBdG4hWEkABGUwek0GknXaQZZiIi3/gGGDv51gPcWqsTm+A7r7dvrRS0Hzr+jZTSNH3phaBJbG6xK0piHBX+fCUlpGguYdSKuNJHysQ+T
- entry: 109
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: Joined, seat: 2}
  - {type: GuideHeard}
  - {type: Drawn, draw: 14, sides: [6], faces: [6], proof: 94d90be56c7973b5154fc34cbc84ee2ac431fe8cbc54dcefa5d3ca663c79d5a1, commitment: 2449f5d95ddf769955a46cd7ef126d2599784fb079613ae9e889b9056d9e629b}
  - {type: Rolled, dice: [6]}
  - {type: Moved, from: trait-73, to: supply, count: 1}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 6}]}
  - {type: OutcomeAdded, outcome: {label: A2, kind: achievement, origin: bonus, author: 0, text: null, value: 4}}
  - {type: RoundOpened, round: 1}
  sealed: vKSbsBlPJU+xWkkb4xC2kaZ0w0fIvC15a0R/iwaK7bJkssvyGiqVkIi4q9XM5/B9mDal7DQilm5kp4kEBYJmNbqQ8cBQsBlc6cDmsaAI5EPjlXkC5ul8I/oB1o4cJxb9NUkqkfBbvuRBuMpkpvS9Y11/aBwt3DwlA7CAu4zkcsw6JZ7+yi2F8XYUlGcitZ4/r4l2ULNpLg13+rBPY/w9Gq6HfkjgawMvvt3HmC2BIvVv6SwSHgynEHMfzUyPc70k73Q38UlAfoFVcpevYR9FLgsGxS8VKBlVozYBVCEKOh6fiOf+a44RSugNkJl6dUDadZC8ZHeUZZ0t8We7YckcyNMYH0+RI/LKys9g98ezndsT+Dbi0rR4XqcddQlane5JlnAi/EKGsstwNqUzBYp35Ce6LPpRhQu5fxRJA7Rn1r36JISUMr3AHZo/NBCPU88iMDgOdvjUQwZt2aNF9WfOPg9g55HSydca02n5HLd22lTRdWZLMcDW27R2sS1xj8DOXJTJJ3E1S5mWDPTQgYKmV2knMnar2Cy8tJB8D20KiOd1eBFMf0Wjbo11Bspnaktv7HDRbcLsZruvy7rLUJ3L4oK35T+0RHtJi3qk6X596DLEWcDf6eRJ/pmMfFsVUCs+tYjKXZYSERlrDbpADwAIyrv33FafVGoV772UVyR3JE8yZTHQfLLkYrHUr2R0Ny+UzSwNwMyrl++f2wZQ
- entry: 110
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 1}
- entry: 111
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 30
    seat: 0
    text: |-
      ashfenjor norosver yarralul
  - {type: GaveIn, character: {id: character-4, name: oslorsor halverquen halgorkel}, how: choice}
  - {type: Moved, from: character-4.vulnerability, to: supply, count: 2}
- entry: 112
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 2}
- entry: 113
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: A2, text: kelfenjor gortalul verhalbel}
- entry: 114
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 0}
- entry: 115
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - type: PassageWritten
    passage: 31
    seat: 0
    text: |-
      kelmorcor sorcorsor hallorith
  - {type: Drawn, draw: 15, sides: [6], faces: [5], proof: e35311107b8178a100830ca9c1805380c090473566ae44f07f98557b220c235c, commitment: d6a1461612c4c0ba1fa5fb4fcfcb9834f2cae9b9e524c4699db67223f2ded0b4}
  - {type: Flipped, character: {id: character-4, name: oslorsor halverquen halgorkel}, trait: {id: trait-73, name: keljorhal elmorkel dunsorash}, was: norralkel gorbelcor fenhaljor, dice: [{label: A2, was: 4, value: 5}]}
  - {type: RoundOpened, round: 2}
- entry: 116
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: Drawn, draw: 16, sides: [6], faces: [4], proof: eff72904ab287ea8b2916161c5e4aad3e9d1a0a4e18f670acc210cf314e0d973, commitment: 91804b53d2978bea010247ab1c1d9c51bf4382774476cfc03da566f8f89e29b4}
  - {type: OutcomeAdded, outcome: {label: A3, kind: achievement, origin: claim, author: 0, text: ralduntal halelpell jorulgor, value: 4}}
  - {type: ClaimUsed, seat: 0, claim: {id: claim-4.2, name: mormorbel ulquenbel jorsorbel}, coins: 1, effect: {does: add, label: A3, text: ralduntal halelpell jorulgor, value: 4, rolled: true}, how: yardundun lortalsor morcormor}
  - {type: Moved, from: claim-4.2, to: supply, count: 1}
- entry: 117
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Defaulted, seat: 2, what: they pass}
  - {type: Passed, seat: 2}
- entry: 118
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: Drawn, draw: 17, sides: [6], faces: [5], proof: bc23de66eb95ad96e21de578c3f223e8bd70cc3e245c9453af9733b9e3b63c48, commitment: 36c3b95df73ff07ed5c2f04529857304ae8229f0053ba01041c38f6ded104237}
  - {type: OutcomeAdded, outcome: {label: A4, kind: achievement, origin: claim, author: 1, text: keljordun elbeldun verelos, value: 5}}
  - {type: ClaimUsed, seat: 1, claim: {id: claim-0.7, name: ulashul quenelith talwynwyn}, coins: 1, effect: {does: add, label: A4, text: keljordun elbeldun verelos, value: 5, rolled: true}, how: dunwynral sortalnor kelosquen}
  - {type: Moved, from: claim-0.7, to: supply, count: 1}
- entry: 119
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: Drawn, draw: 18, sides: [6], faces: [2], proof: 102120cba59efae46f45da5ff03861208274366d45837a91659991edcb49ca8b, commitment: cc4a2cb92dcd4ecfc9804eeb100608a4eae833945035b3d3e0be4fbdfa5e6c81}
  - {type: OutcomeAdded, outcome: {label: A5, kind: achievement, origin: claim, author: 1, text: ulcorcor ulosos elsoros, value: 2}}
  - {type: ClaimUsed, seat: 1, claim: {id: claim-71, name: sorashkel ulloros osquenquen}, coins: 1, effect: {does: add, label: A5, text: ulcorcor ulosos elsoros, value: 2, rolled: true}, how: quenosmor wyncorhal halcorbel}
  - {type: Moved, from: claim-71, to: supply, count: 1}
- entry: 120
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: RoundOpened, round: 3}
- entry: 121
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Passed, seat: 2}
- entry: 122
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 32
    seat: 0
    text: |-
      dunwynel ulwynlor nortalver
  - {type: MomentClosed, character: {id: character-4, name: oslorsor halverquen halgorkel}, by: 0, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: ashsorkel kelcortal halgorul, value: 6}, {label: A2, kind: achievement, origin: bonus, author: 0, text: kelfenjor gortalul verhalbel, value: 5}, {label: A3, kind: achievement, origin: claim, author: 0, text: ralduntal halelpell jorulgor, value: 4}, {label: A4, kind: achievement, origin: claim, author: 1, text: keljordun elbeldun verelos, value: 5}, {label: A5, kind: achievement, origin: claim, author: 1, text: ulcorcor ulosos elsoros, value: 2}]}
  - {type: Moved, from: supply, to: trait-73, count: 2}
  - {type: CoinsSettled, character: {id: character-4, name: oslorsor halverquen halgorkel}, changes: [{name: keljorhal elmorkel dunsorash, by: 2}]}
  - {type: ClaimFloated, claim: {id: claim-0.7, name: ulashul quenelith talwynwyn}}
  - {type: ClaimFloated, claim: {id: claim-4.2, name: mormorbel ulquenbel jorsorbel}}
  - {type: ClaimFloated, claim: {id: claim-71, name: sorashkel ulloros osquenquen}}
- entry: 123
  sealed: ACG6d7qhUciMMON/Chs6ZySpfzvVMq+ElQd6qYpZz697GUIa5X38Yur+z12y+OIMsonldZ93rVrVhn6HxUwiH1FYoS+Mi6R/pI9TnrAnOWjPbG0thAcLbokVwgq6Bc86GSJhqNsSTMiZUAQfY3w0MbHh2eOH68VCuwJ4Tu3RAAk8h4Yul0eOrUGjadOCzTSx06ZYLvTRQb407Mco3Lksi5rfkh+YxoUcHtgapD7CAxjTET65RLqNFoBPfFp2Y8K74zElT85BcxD7cHrdUjaiGp0Z5hLU3/QZRTh17Cbne+NyrPvRgPY7WZgpaUL+E2L+Vh+DMrkRMpP8FcWaIa5KM5FubTfbUDbdzdRpg9OLkKDbiotVqz06uaIcamQHyUZGCuxZ9T6J4lnik3ujAt/JnoSOqc2E2atyWefLPZuQ+TQTIPdRRlB/MCtHGCnOjHHLZU04viQCx+dWag6LWYyC/Rj9WuT5ebHbrLqfcA4iRHB9h2DPmm6dxKvXxF7VGdvN3RlPSp5WxM9vV1dPmlELV6MP9IED0YvHR1WQrdtgxWAZVrtx4y1c5+IKYXG1uaUY4/hMoj9+/TefKZgu0GjNNEgFKZjLYJSu+3Q1vJEmp75mzgd8H6wEprKZIvVa+1I0DUjCToSAapPh9zMz0kvJkkAiQNhxw/yYOkBMwNRRdyK3FXucz/Kq9liAN6UnHbnY5kF23Ex5CPNGpYYZ
- entry: 124
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: FellOverdue, seat: 2, ask: scene-4-2}
- entry: 125
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: WentAway, seat: 2, until: null}
  - {type: GuideChanged, guide: 1}
- entry: 126
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 33
    seat: 1
    text: |-
      verwynsor fenelpell lornorul
  - {type: MomentOpened, id: 126, seat: 1, active: 0, character: {id: character-4, name: oslorsor halverquen halgorkel}, target: vulnerability, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 1, text: kelnorquen ashvertal pelljordun, value: null}}
- entry: 127
  sealed: VdbkZeaBMAGmxeTcwUeRwb6MlSUeiz9dG/rzC0EnCJZsologO68DnY/TtDF8pNQi6EEusyGv3XPmqyBYOZXR4CvTEczp99eZVoZH3qcUIYoec3GsjjKMevbxmxX374xVGzKDqWngjD/kVMHo/P0ZoQunew/4x1UZIYEXvryWZrDza6jzHdBCQKymWl6Ys3FsH+0c/C9Ic2z3vHjd1DYeE1e2Rzgq49nDAeotzZuOoNbfOaJzlVWc7c2AymAcppje92BvKdeR5cEcKr2psn3xnXeWdjNQvsEqg2REZ+B+JMS3un78DgqPG72p7XzVgK5VADHxQfCpqQDR5fLdzXR53xCpoQ+sBC0+62Pv0gwGHx45yMD+FJgE3KnaayUJitaREGIo2jutkqJgNMS0q3qOG3cWOBWkDrHvOsWmNJcLAGD4T+3Y7a//Vus5bznExi+UPNWaU5ZZ/Um3DvTlmuJ6G8CidSE2a9LChzJYMbg4KKqOz++0JcZIRa4PWykV0XweLMP5HvWY1Ah9vKBQZvpSuhlI+FePW2XWCYGJrXptYdL+bxenO39HOJOhdbf6NCrlOI6sXI8AJflW4K/jnIaCh9JoKMKKByTPMJqumtXpjJsx0PBOdGrzHgqctY9BPqQtgD6cRlC5E25fx0ufC4FhMwHNcrqEEVD77OTxUSAMbrQ/4AUL8Iwq3J7QU3bQJfn8diXjN7TsveIfCV/z
- entry: 128
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: MeansChosen, character: {id: character-4, name: oslorsor halverquen halgorkel}, means: {pile: trait-73, name: keljorhal elmorkel dunsorash, core: vulnerability, coins: 2}}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: fenbelgor eltalkel ashwynsor, value: null}}
  - {type: Drawn, draw: 19, sides: [6, 6], faces: [4, 2], proof: d7708c9b9a7813afe947a2b9bb83f9ea1c7cf34563d8796d8184446e5d218a81, commitment: d3e92b946c1694f75d2234a170f76743219e0b6cc9eea26810b2077f34724fbe}
  - {type: Rolled, dice: [4, 2]}
  - {type: Moved, from: trait-73, to: supply, count: 2}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 4}, {label: C1, value: 2}]}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 2}
  sealed: YDIv/prQpZZtxPUzL41M2JKNwG9rfPjHCxjTQC3WKXOIxDsvYUf9RYCZ8fHgxa+/9oUuaq96DFJXmFp+kPpntV+J0x2mDJYKE7MtH10mas43+SWVlrEqQTU+2rDCHAhnX2SiLw5pBg4q2dUH4iqjpfvS7D7iPRtEVzhh/Xli8nYBTUm+Vn38oc0cYP6P8nLxhtNuyVSEgcXd9hqaIjwxUKgRjU+JJ09G78SOBTEBJ7g0A6tytZeJaxvHZNHYXujmDjGJGVx9NoOHz0zy+jp4lOdjxJADfoAvy1B012Tj0gyQ0MRKRCH3j3kS03oX2fzjUYDYSRFXy39boYqxKY30uL0qExQG796PcHODjQJapTbjyUEAH3vmlCX5hUfvU5r4DxrNXmf2YDzqJMpr+7pyOttCKnoHDaUpD4sxEhusQrXlDNpuKoZT+8BeNDo9X5YgMBCmUT3LgdkOKYUXb/J1UPEnKLSJVTVl1Y+KtJOAn8A6jk+ohdDn7Z5vbHNBDIdGqUMPP0FRkKXTEVFe4ngZY3KhrEDk5qSdv4aNen+ZAJYQ6mvDwbYAWOrJaH7N3TVYVHJuOVC87693+MHHbCZFVHjZhqxx93DBv//uaZIx3MVzmtB1Z97D/qvq9wDPmxglg7u2Tqq5aZRFvTOQQA0Pm01A4en7NfIuGjahxII/8rrc4PCvPGJnNMCDMsOYQvgyVxbLorHaGWggT1zw
- entry: 129
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: GuideChosen, seat: 1, guide: 0}
- entry: 130
  sealed: LIvpL6aqcuv6wkLCENDD5WXSOXj3+Sos2X66SGL5JS6IX/wEGW71AvxBWZ6gUDzdkJ4T45K4TogUcUVr01IelhyU/sUtlk/Qx/p5n4YoQl8Dx9ajYq5X5gt9q861S0GkAg/zo3WtK0vKxldg6Laht5h/G0N+J1DeZAOkh1b3NeJSLoTpbgXF++aKCgH0Sd1b2DHeM1MxC+zapKiFGO2ili3hoTJcuY2AufH+foYn7njSC1q/4LGviecX3iRfr5PKotZrfKDnQVJUe/BtsL5DhbqSyBAzzM9XO6pCar5dtSMiIP60y42QS5cz87pxGoTchfooOnuzN7O6zEkkWHFoTRthnWUjOiaV78rlmWvQoRzZTRU6hMZqD5yIYVNrnR6/O2yEy/QxRRmKT/hiTxogF2KUUphyWgacZU6X0GIrUroh5GnUdpylQey+FP5QivgWzZ8Ge47o785t0ujDIUte8vpbFHrHA3cS13eiANJ/sH8nNOsQVOLKrDWrG6BAoqcFK8qsQsA/LfaH2gDYER7q4EbvyNOXf+0T/oaOe6APdTm+cEQ256ESIb+rYo2OGOSjXPvXvL+v1+YZE25Spm/tUp7snalaqK6Yg7zSNHr+QDREdZ+wM3fDsULFh5/XQh8minV1ADpu4k/M2jbNqPpigH5ZfPy2GWlMPc8blIbCAbFIQNmnYuawVm9L7HQCl0x/H+fKUIpSl6JMwwQ0
- entry: 131
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: RoundOpened, round: 2}
  - {type: Passed, seat: 2}
- entry: 132
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 34
    seat: 0
    text: |-
      belralpell halbelquen verquenith
  - {type: MomentClosed, character: {id: character-4, name: oslorsor halverquen halgorkel}, by: 0, outcomes: [{label: A1, kind: achievement, origin: stake, author: 0, text: fenbelgor eltalkel ashwynsor, value: 4}, {label: C1, kind: consequence, origin: stake, author: 1, text: kelnorquen ashvertal pelljordun, value: 2}]}
- entry: 133
  sealed: 10mkSj2ln0KMi3D1cNxhenG+3qT3Ud3mseZ4wml+QQyjZRt62JzexFrKfZgidK/tOKYmTOQPsIWBojUvyW+xSGxbGM+G//Zyfm2U/PQC3uTHyVg7SKp+PGef2Jz9sxPS2kjfYQWhnlLVElnXB2dxkpyZsaZLK3i5tXWcOnw4r21tZYHjjnfsm5e9fYo+XqPBdKEtNKAaZ8N1m1kZ5p8cmlTrI3WXjjpWrZV5GNl27lZ6DLbRsbiCKC6tZcEMFKcMgPTRs8fhIHo+0QOc390PyS7iZxsv08CdrKwV5Mu0ZDvu9ACf64izdABfZyYE/zE92XHrlVJzpjVsAZjSk7flkkixr2DXDP/EhZEPBCIltqBe5MgWt0lLvhIjM0kTyiKCqEESVDJVXnl9p0LhiSIcH7zng0HOguGgqbQPmq1Yz6yNwcHF9en0aHT5libJyHTB5C5OMr+Wzes06ZAHqxlHCQDjmNoLRPuWDtdTWLCzvXbG79jrbHddTw0U5w5C9IKMMIAOx3+wSZKirT+vagqaG8i7tmJ+Ci3cLi61M2Pucj1ef4Xj9UYNKLZunzw70/UMvf3A0zOeiBgjA6Tq4LwmZbzrikmgb4ZHqrFrlFjAQ7TnwWK7Xov9cB+7wS7N3pFcXOHyZQ2L4smxr0t3t07AECFIm1pqjyj/unlXeyQd2KrawlTeHvHd4NfznYA8jxEiBdfI8W5Jt4cso8qF
- entry: 134
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 35
    seat: 1
    text: |-
      halhalquen norosul gorralquen
- entry: 135
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 36
    seat: 0
    text: |-
      quenashbel norhalwyn dunwynkel
  - {type: Readied, seat: 0, ready: true}
- entry: 136
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - type: PassageWritten
    passage: 37
    seat: 1
    text: |-
      fenvercor fenmorver keldunpell
  - {type: MomentOpened, id: 136, seat: 1, active: 0, character: {id: character-4, name: oslorsor halverquen halgorkel}, target: vulnerability, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 1, text: verulhal sormoros talcorquen, value: null}}
  - {type: MeansChosen, character: {id: character-4, name: oslorsor halverquen halgorkel}, means: {pile: null, name: nothing, core: vulnerability, coins: 0}}
  - {type: Drawn, draw: 20, sides: [6], faces: [6], proof: 7a97bf1582c0cf40f39fab8ab5e74c58cad0745cff4ba9c8aaee1a8f72c52dfd, commitment: f213bdfcfe55ea35a493751cb421ad2f0fa5436d0d36a7b0ca4ce32d1c2e9588}
  - {type: Rolled, dice: [6]}
  - {type: Assigned, seat: 0, dice: [{label: C1, value: 6}]}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 2}
  sealed: BmkW5t7eondsUws8OhwF1Sybf8a0TVpTPxRhJlxvsA3mu6KGJD/DYsNaUKndpKePX02bSJL01BY07FGivLelv9gXSxURL2yZvKMsIYqn/WEhey3tbZZn9pfbVHo/V7y7mhWmWD5/a/HigEkpad8SFZF2RuP5qpTqZeSbf1Uislq7wyNqc5BQw+OEVQfiPWc8DwVWTybjV56WEErdPA0SgfTOXncDEGkLjrw1XJxe51wZb2NqZgbgrWQbuV9ZL1DpTODf4S/+fOuicSmZBplls6EFrUkdKkweOoGU92XbtZzP8ijmL02Lm/HsV2JEbUln06ue8R/3w8bfD2wCPlgQIH1Sa3uUTPvmN8O2RWb4159MLK4HZ4JmVJoW8VqLBaQgespN+mlTn7wk1Tik0pDpOfC0ZT98zAFyQFvOJ/TpDOoqJqrMR3UIZLFiL9iOUF03wKBN/3oVOXB/kapBd+D535bvvevHGDVnhNCqCwav44EgTD4XPWM7mf40k20G51rUe9Szvx9VbdoumE5b7tWVQSxGwgnFERD3oyy2IrUGZ2y8GCJSo6Es7r0RoQp6JwUGTAbmTjDoMdYy6VSCoPxbp+xGkBZ6vfHL0kxYT9LV1yv+LhvoH/Os9Mat5i1xOGthoC664Xy2q7RSauOpe5TmnM7XO2z6g22d5OcPhceZVt3V0XVBTaH2R0+nLfukVDeJhOiw6765/s2k1TOd
- entry: 137
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: GuideChosen, seat: 0, guide: 1}
- entry: 138
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: RoundOpened, round: 2}
  - {type: Passed, seat: 2}
- entry: 139
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: Defaulted, seat: 0, what: the Moment closes}
  - {type: MomentClosed, character: {id: character-4, name: oslorsor halverquen halgorkel}, outcomes: [{label: C1, kind: consequence, origin: stake, author: 1, text: verulhal sormoros talcorquen, value: 6}]}
  - {type: Moved, from: supply, to: character-4.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-4, name: oslorsor halverquen halgorkel}, changes: [{name: Reserves, by: 1}]}
- entry: 140
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - type: PassageWritten
    passage: 38
    seat: 1
    text: |-
      morwynral ithsormor ithashdun
  - {type: MomentOpened, id: 140, seat: 1, active: 0, character: {id: character-4, name: oslorsor halverquen halgorkel}, target: vulnerability, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 1, text: fenulsor belwyntal sorcortal, value: null}}
  - {type: MeansChosen, character: {id: character-4, name: oslorsor halverquen halgorkel}, means: {pile: null, name: nothing, core: vulnerability, coins: 0}}
  - {type: Drawn, draw: 21, sides: [6], faces: [1], proof: 6ce47c2a2bf86d69d78423a503a99f20987293bb8dc1f8bb98cea7c70214128a, commitment: 31dfb951bbb61483031fa649f65dae73d76cf127202a1997f093ba28783e1d01}
  - {type: Rolled, dice: [1]}
  - {type: Assigned, seat: 0, dice: [{label: C1, value: 1}]}
  - {type: OutcomeAdded, outcome: {label: C2, kind: consequence, origin: bonus, author: 1, text: null, value: 3}}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 2}
- entry: 141
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: OutcomeWorded, label: C2, text: wyndunral halnornor halverash}
- entry: 142
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: RoundOpened, round: 2}
  - {type: Passed, seat: 2}
- entry: 143
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 39
    seat: 0
    text: |-
      norelash keloscor ralashash
  - {type: MomentClosed, character: {id: character-4, name: oslorsor halverquen halgorkel}, by: 0, outcomes: [{label: C1, kind: consequence, origin: stake, author: 1, text: fenulsor belwyntal sorcortal, value: 1}, {label: C2, kind: consequence, origin: bonus, author: 1, text: wyndunral halnornor halverash, value: 3}]}
  - {type: Moved, from: supply, to: character-4.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-4, name: oslorsor halverquen halgorkel}, changes: [{name: Reserves, by: 1}]}
- entry: 144
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - type: PassageWritten
    passage: 40
    seat: 1
    text: |-
      ulverdun ithashnor normorjor
  - {type: MomentOpened, id: 144, seat: 1, active: 0, character: {id: character-4, name: oslorsor halverquen halgorkel}, target: vulnerability, holds: 0}
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 1, text: wynnorbel yarpellpell ulyarver, value: null}}
  - {type: MeansChosen, character: {id: character-4, name: oslorsor halverquen halgorkel}, means: {pile: null, name: nothing, core: vulnerability, coins: 0}}
  - {type: Drawn, draw: 22, sides: [6], faces: [4], proof: 2edbbcbef39253f3a1e34e4ad074f670b10baf30bad60d86895efce4e11f427f, commitment: 4c19e1757fbb99751aa0c7be34e4f92d7b7ddfb28b68f74508c0ec24b296245b}
  - {type: Rolled, dice: [4]}
  - {type: Assigned, seat: 0, dice: [{label: C1, value: 4}]}
  - {type: RoundOpened, round: 1}
  - {type: Passed, seat: 2}
- entry: 145
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 41
    seat: 0
    text: |-
      wynralith ithcorkel kelcorfen
  - {type: MomentClosed, character: {id: character-4, name: oslorsor halverquen halgorkel}, by: 0, outcomes: [{label: C1, kind: consequence, origin: stake, author: 1, text: wynnorbel yarpellpell ulyarver, value: 4}]}
  - {type: Moved, from: supply, to: character-4.reserves, count: 1}
  - {type: CoinsSettled, character: {id: character-4, name: oslorsor halverquen halgorkel}, changes: [{name: Reserves, by: 1}]}
- entry: 146
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 42
    seat: 1
    text: |-
      wynkellor dunlorwyn talsorlor
- entry: 147
  seat: 0
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 43
    seat: 0
    text: |-
      jormorver belelbel moryarquen
  - {type: MomentOpened, id: 147, seat: 0, active: 0, character: {id: character-4, name: oslorsor halverquen halgorkel}, target: null, holds: 0}
  - {type: OutcomeAdded, outcome: {label: A1, kind: achievement, origin: stake, author: 0, text: ashyarhal moryarquen soryarver, value: null}}
  - {type: MeansChosen, character: {id: character-4, name: oslorsor halverquen halgorkel}, means: {pile: character-4.secret, name: Secret, core: secret, coins: 2}}
  sealed: 0qxMlpQrxCGv9vXCGph19LUlpbfpvpPprS89SuFVoEGKbtxB5ZpwvmEEHWW1+3Xy2Wkezxb3lujmY8UZ87m9qt/NHmkYSam9EOKXV1Arq8y8H9qeJoKAzGEJn0L6VyvbghQqguspmeqvkbyNjI7ZxIWej3dTZGg0iQMkQIx0yCikNcbM83vILa8+XjOrYSkz6Awq/WfB3Ns2tYwkFABe4NS+Zb3TFqXD7aubK6tbsfqxD1a9kHQdyh8cIvH170aPIglM3N/eeHPugBPNMAzkxKctFRSpI8pC3EEn7AotcOo7R0q+sMIrErRPPhgybP4Lp6niu7PIfMLMjYj6WRzKLz0fT3Hs2mzBEOYHyiWMHExmAM/P+p8EJRB0gn1zWSVbKer2eQfYAnkuFROidY3pJe+Te5CZCqhnPdmwCuY63CcBw/PhljelSSpfeTXB+rPAZQKylG087iYopbz/Uc4lCPlgEMxZUa0aIrsKtQhZUwGpUMg5V4Pzr0d/0qTdjKE29KynVjyUW9qp9S5J25sigQQ4hQM3u4H6W9AP5hhq+14Uhl0TfMF5Hdzw2ETTmdXcXWy8qIsYp7lhJgL6EmIvKEaV9be9cqtZuaETv+eIMqKe7LSiLcBaBhYFphSW8BozraAkObR8HUrkIMM/CbiPh54oFTLxhJWblqORY5TNLET3Rz3E7TYPp2fvZZ1f5kW3jNtyTqmyay52gthY
- entry: 148
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 44
    seat: 1
    text: |-
      ithkelul ulnorlor fenelos
  - {type: GuideHeard}
  sealed: uodqIkFNi/7aqCra63ilvH14F/YfQagMYeRzmAeegqRCHHcXoAQXVT/0ckub0gRV7iIHvoj0GfDKbJePdfyaU+osU7ynTyJYHJeVyKwWpiMVXTgW9988tVD5hu72QOES2K6F6IUUwHffanm8hFZNuC34bPvwDiGdMuLLFREkmiaeP+2yyrcuvjnI8unGlnFWfCi7LOpOwEMFgmAilob0jRSmmYl+riJOvHe6uUkWqSqnve7n1/JfM9rDw3xSNMS/lEB5gm15cdHuShYbcP4wYSR47ewYsW8tSjjUm30dZpIn2ea6j/7ndOjgZyHIAqweQVhXbcVy98zS0hTFZ+S5/1EgRDTJ24f319OoRYQh+vzw/EcSrPA1jwfJxdfGtYk5IpBS8AI+IuuqKL2Aw0CbiJtppavSPnNa+y4iXibSbOPyZRp/xOM10MXeN0bppZptrJmCtGB9jtwT00t7zY9ZX9ZsRoob2LzScdehuLAqVkMg/B4wk4r/hmN2rSHG35qmuOaEToA4ZEvl2cCaq7ZIkbYA9vrY/QRn2iirF0Hp4kLZMCtyfD7zqCYvwLSpBY7GNBiTdrzeAMlfKRHzGeoghQ9ua3xIQRCSCzYmIvX53UT2h/kp2tuCvSXTOBlDqzKRvRPmh+cRAjcSquVlSrU5zda3Wzglw2lUlbFLRvEGIXUYbNjezbNF6iBr7GW+SAPFc83znHIvIK68gvlf
- entry: 149
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - {type: CameBack, seat: 2}
- entry: 150
  seat: 1
  at: 2027-01-04T12:00:00.000Z
  final: true
  events:
  - {type: OutcomeAdded, outcome: {label: C1, kind: consequence, origin: stake, author: 1, text: morithsor kelwynyar kelelnor, value: null}}
  - {type: Drawn, draw: 23, sides: [6, 6], faces: [6, 2], proof: a65db61a9459952f9964dd3c0568d0a69a99c0a15bdc4f48273aa58b751cb04b, commitment: 54abe3d3c5ae9c3fd7c64653113133299f7a9ad0d7beabc05878e5ddab45a1a2}
  - {type: Rolled, dice: [6, 2]}
  - {type: Moved, from: character-4.secret, to: supply, count: 2}
  - {type: SecretSpent, character: {id: character-4, name: oslorsor halverquen halgorkel}}
  - {type: Assigned, seat: 0, dice: [{label: A1, value: 6}, {label: C1, value: 2}]}
  - {type: OutcomeAdded, outcome: {label: A2, kind: achievement, origin: bonus, author: 0, text: null, value: 4}}
  - {type: RoundOpened, round: 1}
  sealed: mhhv1lSLUG4gD9YLLysJrkXBAsNqGth5GK6jbjU/YAFOz4++rQ/AYmaHiX2Pz7Sfi9T3XOXG3ybfpXaTuaq3Eo0XxkQbKmzmQJjRx7525Jz6i4oJvyoxKU7MBP+1iPp+Hufcal74WnOTMDGtafoAYtKB5I4nLl8CoCui2A2X3rxDPZ2ssdbGbG9BqyhMrU254aL4HplyPbaKXSgoYWhrBGtRvoPNAKHu9WHZAX9K0hUl0OuLEz23Mv+13b4vEkLkgX+IOQ5IBQo8WmJ0cs55Eq89j8LsaorgXF5qnw16N+c11dM530v8DrTPNe5PfAeL0vgiZxQ8VxW2lrhOk7mRAwf5FBIEsaGj8RJAjtxLd+mqJNFh7uSGzZjnw/eiBHXFWK1gOaWSFZx/0wk8LP6QmEEM/OZQGY2t7M00S6vNRrh4DOo7IOSNL8ffvr6HH9x7HfJrhsIUWw/SINANqlnc11Fheq/Bpz/+do3ym9eoAt6nUWetyPxI/0bz/ORSEndDVaYudhSAG+Zvul/hULek9jGExGgP5iqebmubEZeoFpuxdxRWfOv3VjFTE5xAQ+ZQDiWHLmNC9AFHVlDdvelM4gHvmwU5j55qN6+3FR72m93cfWQ8K2Ueo39fPEpcQrpDDOlj07zHwjMjblnOyERSuktgZlW8NZ2BOqJkCmfMDDCNcSPUj7s7kSoq+rOnKywpSNSgFhakzOtNI5nV
- entry: 151
  seat: 2
  at: 2027-01-04T12:00:00.000Z
  events:
  - type: PassageWritten
    passage: 45
    seat: 2
    text: |-
      pellulith osquendun pellpellbel
  - {type: ClaimSacrificed, seat: 2, claim: {id: claim-1.2, name: dunbelsor elquental gorosbel}, coins: 4}
  - {type: Moved, from: supply, to: claim-1.2, count: 2}
