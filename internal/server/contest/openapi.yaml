openapi: 3.0.3
info:
  title: Flappy contest
  version: "1"
  description: |
    Served by `flappy contest`. Every request is short: follow a contest by asking again. After a
    network failure, 408, 429 or 5xx, send the same request again. Any other refusal is final.
    A player's token and the host's key travel as `Authorization: Bearer …`.
servers:
  - url: ../..
    description: Relative to this file, so it holds under any path behind a proxy.
paths:
  /api/v1/contest:
    get:
      operationId: readContest
      summary: Read the phase and the top of the present or last round
      parameters:
        - name: limit
          in: query
          description: More than 100 is taken as 100.
          schema: { type: integer, minimum: 0, default: 20 }
      responses:
        "200":
          description: How things stand.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Contest" }
        default: &refused { $ref: "#/components/responses/Refused" }
  /api/v1/contest/players:
    post:
      operationId: join
      summary: Join
      description: >
        A device may bring a random token of its own, of 16 to 128 characters. The request is then
        safe to repeat: one who is already playing gets their name back. Refusals: `name_in_use` and
        `name_barred` (409), `bad_name` (422), `room_locked`, `room_full` and `player_banned` (403).
      security: [{}, { player: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                name: { type: string, description: Up to 20 characters. Ignored if the host offers only generated names. }
      responses:
        "201":
          description: The player is in the room.
          content:
            application/json:
              schema:
                type: object
                required: [name, token]
                properties:
                  name: { type: string }
                  token: { type: string }
        default: *refused
    patch:
      operationId: setStatuses
      summary: Remove, ban or restore players
      description: >
        Their runs go and come back with them, and nobody can join with their names. A removed player
        cannot be restored once their device has joined again (`rejoined`) or the host has given another
        their name (`name_in_use`); of several, such are passed over.
      security: &host [{ host: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [players, status]
              properties:
                players: { type: array, items: { type: integer } }
                status: { $ref: "#/components/schemas/Status" }
      responses: &done
        "200": { $ref: "#/components/responses/Done" }
        default: *refused
  /api/v1/contest/claims:
    post:
      operationId: claim
      summary: Ask the host for a name back, with its runs
      description: >
        For a player whose browser has lost its token. It needs a new token of the device's own, works
        in a locked room, and is safe to repeat. Refusals: `no_such_name` (404), `name_barred` and
        `already_joined` (409), `player_banned` (403).
      security: [{ player: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: { type: string }
      responses:
        "200":
          description: The claim waits for the host, in `you.claim`.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Phone" }
        default: *refused
    patch:
      operationId: answerClaims
      summary: Allow or refuse claims
      description: >
        Allowing one moves the player to the device that asked, makes a stranger of the old one, and
        refuses every other claim to that player. Claims that no longer wait are passed over.
      security: *host
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [claims, allowed]
              properties:
                claims: { type: array, items: { type: integer } }
                allowed: { type: boolean }
      responses: *done
  /api/v1/contest/me:
    get:
      operationId: follow
      summary: Read all that a phone needs, at a size that does not grow with the room
      security: [{}, { player: [] }]
      responses:
        "200":
          description: How things stand for the token's holder.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Phone" }
        default: *refused
  /api/v1/contest/runs:
    post:
      operationId: submitRun
      summary: Submit a run
      description: >
        Refusals: `not_joined` (401); `player_removed`, `player_banned` and `not_finalist` (403);
        `no_round`, `late` and `copy` (409); `wrong_course`, `too_long`, `tuned`, `slowed` and
        `bad_replay` (422). A run that has been counted is never called late. A late run that would be
        the player's best is kept for the host to decide on. The same code with more ticks replaces
        the shorter run.
      security: [{ player: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [replay]
              properties:
                replay: { type: string, description: "A replay code, or a link that holds one." }
                ticks:
                  type: integer
                  description: For a run that was stopped in flight, the ticks that it had flown. The rest does not count.
      responses:
        "200":
          description: The run is counted, and if it matters it is on the disk.
          content:
            application/json:
              schema:
                type: object
                required: [score, best, rank]
                properties:
                  score: { type: integer, description: Of this run. }
                  best: { type: integer, description: The player's best score in the round. }
                  rank: { type: integer, description: Of the player's best; 0 if the host struck them all out. }
        default: *refused
    patch:
      operationId: strikeSeveral
      summary: Strike several runs out or count them, all in one step
      description: It also decides on late runs. Of several, those that are no longer kept are passed over.
      security: *host
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [runs, struck]
              properties:
                runs: { type: array, items: { type: integer, format: int64 } }
                struck: { type: boolean }
      responses: *done
  /api/v1/contest/screen:
    get:
      operationId: readScreen
      summary: Read what the big screen shows
      responses:
        "200":
          description: How things stand.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Screen" }
        default: *refused
  /api/v1/contest/finale:
    get:
      operationId: readFinale
      summary: Read everyone's best run
      description: Refused with `round_running` or `no_round` except in the stages `finale`, `podium` and `finished`.
      responses:
        "200":
          description: The last round's runs, the winner's first.
          content:
            application/json:
              schema:
                type: object
                required: [contest, round, flock]
                properties:
                  contest: { type: integer }
                  round: { type: integer }
                  flock: &places { type: array, items: { $ref: "#/components/schemas/Place" } }
        default: *refused
  /api/v1/contest/join.svg:
    get:
      operationId: drawJoinCode
      summary: Draw the QR code of the players' address
      responses: &picture
        "200":
          description: The code, with its light border.
          content:
            image/svg+xml: {}
        default: *refused
  /api/v1/contest/host:
    get:
      operationId: readHostView
      summary: Read what the host's page shows
      security: *host
      parameters:
        - { name: round, in: query, description: Whose standings to list; 0 for overall., schema: { type: integer, default: 0 } }
        - { name: find, in: query, description: "Part of a name, in any case, with or without accents.", schema: { type: string } }
        - { name: limit, in: query, schema: { type: integer, default: 50 } }
      responses:
        "200":
          description: How things stand.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/HostView" }
        default: *refused
  /api/v1/contest/host.svg:
    get:
      operationId: drawHostCode
      summary: Draw a QR code that opens the host's page, with its powers
      security: *host
      responses: *picture
  /api/v1/contest/settings:
    patch:
      operationId: configure
      summary: Change the settings that are given
      security: *host
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                locked: { type: boolean }
                generatedNames: { type: boolean }
                language: { type: string, description: "Of generated names, such as `de`. Empty for the brand's, or else English." }
                nextGame: { $ref: "#/components/schemas/Game" }
                publicUrl: { type: string, description: "Empty for the server's own. One that is not this computer's lapses after 8 hours in which no request came through it." }
      responses: *done
  /api/v1/contest/rounds:
    post:
      operationId: startRound
      summary: Start a round, after a countdown of five seconds
      description: >
        A round for all sets an earlier final aside, once somebody flies in it. Refusals: `round_running`,
        `no_finalists`, `too_many_rounds` and, for a final during a grace, `runs_arriving` (409);
        `bad_game` and `bad_length` (422).
      security: *host
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                game: { $ref: "#/components/schemas/Game" }
                seconds: { type: integer, minimum: 10, maximum: 1800, default: 180 }
                finalists: { type: integer, minimum: 0, default: 0, description: "Above 0, a final for that many from the top overall." }
      responses:
        "201": { $ref: "#/components/responses/Done" }
        default: *refused
  /api/v1/contest/rounds/end:
    post:
      operationId: endRound
      summary: Bring the buzzer forward to three seconds from now
      security: *host
      responses: *done
  /api/v1/contest/rounds/hold:
    post:
      operationId: holdFinale
      summary: Keep the grace open so that the finale waits, or let it go on
      description: >
        After an outage a round waits by itself, for up to a minute, until all its players' phones have been
        heard from. `held: false` ends that wait too. Refused with `no_round` (409) once the round has closed.
      security: *host
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [held]
              properties:
                held: { type: boolean }
      responses: *done
  /api/v1/contest/rounds/reveal:
    post:
      operationId: reveal
      summary: Skip the finale, and go to the podium
      security: *host
      responses: *done
  /api/v1/contest/players/{id}:
    parameters: &id
      - { name: id, in: path, required: true, schema: { type: integer } }
    get:
      operationId: readPlayer
      summary: Read a player, with their five best runs of each round
      security: *host
      responses:
        "200":
          description: The player.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Player" }
        default: *refused
    patch:
      operationId: rename
      summary: Rename a player, so that nobody can join with the old name
      security: *host
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                name: { type: string }
                generate: { type: boolean, description: Give a generated name instead. }
                language: { type: string, description: Of that name. The default is the setting. }
      responses: *done
  /api/v1/contest/runs/{id}:
    parameters: *id
    patch:
      operationId: strike
      summary: Strike a run out or count it, which also decides on a late one
      security: *host
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [struck]
              properties:
                struck: { type: boolean }
      responses: *done
  /api/v1/contest/rounds/{id}:
    parameters: *id
    patch:
      operationId: discardRound
      summary: Take a round out of the overall standings, or put it back
      description: The id is the round's number. Discarding one that is being flown also ends it.
      security: *host
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [discarded]
              properties:
                discarded: { type: boolean }
      responses: *done
  /api/v1/contest/finish:
    post:
      operationId: finish
      summary: Show the overall podium
      description: "Refusals: `round_running`, `runs_arriving` and `no_results` (409)."
      security: *host
      responses: *done
    delete:
      operationId: resume
      summary: Undo that, as starting a round also does
      security: *host
      responses: *done
  /api/v1/contest/sweep:
    post:
      operationId: sweep
      summary: Lock the room and remove a flood of joins
      security: *host
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [from]
              properties:
                from: { type: integer, description: Remove this player and all who joined later. }
      responses:
        "200":
          description: Who was removed.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "#/components/schemas/Outcome"
                  - required: [removed]
                    properties:
                      removed: { type: array, items: { type: integer } }
        default: *refused
  /api/v1/contest/undo:
    post:
      operationId: undo
      summary: Take an order back
      description: >
        Send the `undo` that the order was answered with. What can no longer be put back is passed over.
        If that is everything, the refusal says why: `rejoined`, `name_in_use` or `round_running` (409).
      security: *host
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Undo" }
      responses: *done
  /api/v1/contest/next:
    post:
      operationId: beginContest
      summary: Begin a new contest, keeping the old one for export
      description: "Refusals: `round_running` and `runs_arriving` (409)."
      security: *host
      responses: *done
  /api/v1/contest/contests/{id}:
    parameters: *id
    delete:
      operationId: deleteContest
      summary: Delete a contest for good, with its names and runs
      description: "The id is its number. Deleting the present one begins the next. Refusals: `round_running` and `runs_arriving` (409)."
      security: *host
      responses: *done
  /api/v1/contest/key:
    post:
      operationId: replaceKey
      summary: Replace the host's key with a random one
      security: *host
      responses:
        "200":
          description: The old key and its pass no longer work.
          content:
            application/json:
              schema:
                type: object
                required: [key, pass]
                properties:
                  key: { type: string }
                  pass: { type: string }
        default: *refused
  /api/v1/contest/export:
    get:
      operationId: export
      summary: Export all standings of a contest
      security: *host
      parameters:
        - { name: contest, in: query, description: The default is the present one., schema: { type: integer } }
        - { name: format, in: query, schema: { type: string, enum: [json, xlsx, csv], default: json } }
      responses:
        "200":
          description: The overall standings, and each round's with their replays.
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {}
            text/csv: {}
            application/json:
              schema:
                type: object
                required: [contest, overall, rounds]
                properties:
                  contest: { type: integer }
                  overall: *places
                  rounds:
                    type: array
                    items:
                      allOf:
                        - $ref: "#/components/schemas/RoundSummary"
                        - required: [seed, standings]
                          properties:
                            seed: { type: integer, format: int64 }
                            standings: *places
        default: *refused
  /api/v1/openapi.yaml:
    get:
      operationId: describeAPI
      summary: Read this description
      responses:
        "200":
          description: This file.
          content:
            application/yaml: {}
  /healthz:
    get:
      operationId: checkHealth
      summary: Check that the database can be used
      responses:
        "200":
          description: It can.
          content:
            application/json:
              schema: { type: object, required: [status], properties: { status: { type: string, enum: [ok] } } }
        default: *refused
components:
  securitySchemes:
    player: { type: http, scheme: bearer, description: The token from joining. }
    host: { type: http, scheme: bearer, description: "The host's key. A wrong one gets `wrong_key` (401), and many get 429." }
  responses:
    Done:
      description: It is done, and this is how things stand.
      content:
        application/json:
          schema:
            allOf:
              - $ref: "#/components/schemas/Moment"
              - $ref: "#/components/schemas/Outcome"
    Refused:
      description: >
        Beside a route's own refusals: `bad_request` (400), `no_such_thing` (404), `incomplete` (408),
        `too_large` (413), `rate_limited` (429) and `unavailable` (503).
      content:
        application/json:
          schema:
            type: object
            required: [error, code]
            properties:
              error: { type: string, description: A sentence in English. }
              code: { type: string }
  schemas:
    Game: { type: string, enum: [ghost, bird, arcade] }
    Status: { type: string, enum: [playing, removed, banned] }
    Undo:
      type: object
      description: The order that takes another back.
      required: [event]
      properties:
        event: { type: integer, format: int64 }
    Outcome:
      type: object
      description: "What an order came to. It has an `undo` if it changed a name, a status, a run, whether a round counts or whether the contest is finished."
      required: [changed]
      properties:
        changed: { type: integer, description: "How many players, runs or other things." }
        undo: { $ref: "#/components/schemas/Undo" }
    Moment:
      type: object
      required: [contest, phase, stage, round, finishedInMs, nextGame, players, locked]
      properties:
        contest: { type: integer, description: Rises when the host begins a new one. }
        phase: { type: string, enum: [lobby, countdown, flying, results] }
        stage:
          type: string
          enum: [lobby, countdown, flying, landing, finale, podium, finished]
          description: The phase, with `results` divided into the grace for runs to arrive, the finale, the round's podium and the contest's. A phone is told of a podium 3 s after the big screen.
        finishedInMs: { type: integer, description: "In the stage `finished`, minus the time since it began; else 0." }
        nextGame: { type: string, enum: [ghost, bird, arcade], description: "The host's choice for the next round, and so the game to practise." }
        players: { type: integer, description: Neither removed nor banned. }
        locked: { type: boolean }
        round:
          type: object
          nullable: true
          description: >
            The present or last round; null in the lobby. Its times count from the moment of the
            answer, and are negative once past, so no client needs a right clock.
          required: [number, game, seed, finalists, ranked, discarded, waiting, startsInMs, endsInMs, closesInMs, revealsInMs]
          properties:
            number: { type: integer, minimum: 1 }
            game: { $ref: "#/components/schemas/Game" }
            seed: { type: integer, format: int64, minimum: 0, maximum: 4294967295 }
            finalists: { type: integer, description: How many may fly; 0 in a round for all. }
            ranked: { type: integer, description: How many have a run. }
            discarded: { type: boolean, description: "It counts for nothing, has no finale, and its public standings are empty." }
            waiting: { type: boolean, description: An outage or the host has put off the end of the grace. }
            startsInMs: { type: integer }
            endsInMs: { type: integer, description: The buzzer. The host may bring it forward. }
            closesInMs: { type: integer, description: "The end of the grace, and the start of the finale. An outage moves it, so wait for the stage to change." }
            revealsInMs: { type: integer, description: The podium. It moves with the longest run until the round closes. }
    Place:
      type: object
      required: [rank, id, name, score]
      properties:
        rank: { type: integer }
        id: { type: integer, description: The player's. It is no secret. }
        name: { type: string, description: Plain text. Escape it wherever it is shown. }
        score: { type: integer, description: "Overall, the sum of the player's best scores, finals apart." }
        ticks: { type: integer, description: "In a round, the length of the flight up to its crash or the buzzer, at 120 a second." }
        final: { type: integer, description: "Overall, the score in the final that decides this place, if the player flew in it." }
        replay: { type: string, description: Only in a flock and an export. }
    People:
      type: array
      items:
        type: object
        required: [id, name]
        properties: { id: { type: integer }, name: { type: string } }
    Address:
      type: object
      required: [url, text, localOnly]
      properties:
        url: { type: string, description: Where players join. }
        text: { type: string, description: "The same, short enough to show." }
        localOnly: { type: boolean, description: No other device can open it. }
    Contest:
      allOf:
        - $ref: "#/components/schemas/Moment"
        - required: [standings]
          properties:
            standings: *places
    Phone:
      allOf:
        - $ref: "#/components/schemas/Moment"
        - required: [pollMs, generatedNames, corrected, contenders, you, above, podium]
          properties:
            pollMs: { type: integer, description: When to ask again. }
            generatedNames: { type: boolean, description: Join without asking for a name. }
            corrected: { type: integer, format: int64, description: "Changes when the host changes a name, a status or a run. Names from earlier answers must then not be shown." }
            contenders: { type: integer, description: "On a podium, how many have a place overall." }
            you:
              type: object
              required: [status, id, name, flies, score, ticks, rank, overallRank, overallScore]
              properties:
                status: { type: string, enum: [stranger, playing, removed, banned] }
                id: { type: integer }
                name: { type: string }
                flies: { type: boolean, description: "False in the lobby, and for one who watches a final." }
                score: { type: integer, description: Of the best run that counts. }
                ticks: { type: integer, description: Of that run; 0 if there is none. }
                rank: { type: integer, description: "0 with no run, and from the buzzer until the podium." }
                overallRank: { type: integer, description: 0 except on a podium. }
                overallScore: { type: integer, description: 0 except on a podium. }
                late:
                  type: object
                  description: The player's run that waits for the host, of the latest round that has one.
                  required: [round, score]
                  properties: { round: { type: integer }, score: { type: integer } }
                claim:
                  type: object
                  description: The name that this device has asked for.
                  required: [id, name, refused]
                  properties: { id: { type: integer }, name: { type: string }, refused: { type: boolean } }
                displaced: { type: boolean, description: The host has moved this device's player to another. }
            above:
              <<: *places
              description: "While flying, the flock of up to three just above, the best first. One who watches a final gets its leaders."
            podium:
              <<: *places
              description: "On the podium, the round's top three; once finished, the contest's."
    Screen:
      allOf:
        - $ref: "#/components/schemas/Contest"
        - required: [version, contenders, address, arrivals, finalists, missing, overall, flock]
          properties:
            version: { type: integer, format: int64, description: Rises with every change but the clock's. }
            contenders: { type: integer, description: How many have a place overall. }
            address: { $ref: "#/components/schemas/Address" }
            arrivals: { $ref: "#/components/schemas/People" }
            finalists: { $ref: "#/components/schemas/People" }
            missing: { $ref: "#/components/schemas/People" }
            overall: { <<: *places, description: The top 20. }
            flock: { <<: *places, description: "The round's top 12, with their replays." }
    RoundSummary:
      type: object
      required: [number, game, seconds, final, discarded]
      properties:
        number: { type: integer }
        game: { $ref: "#/components/schemas/Game" }
        seconds: { type: integer }
        final: { type: boolean }
        discarded: { type: boolean }
    HostView:
      allOf:
        - $ref: "#/components/schemas/Moment"
        - required: [pass, address, addressIsSet, staleAddress, addresses, generatedNames, database, contenders, winner, champion, finalStands, held, missing, late, claims, rounds, past, rows, moreRows]
          properties:
            pass: { type: string, description: "Works as the key does, even while others are guessing at a short key." }
            address: { $ref: "#/components/schemas/Address" }
            addressIsSet: { type: boolean, description: By the host. }
            staleAddress: { type: string, description: "A choice that no longer holds, which the host may make again; or empty." }
            addresses:
              type: array
              description: This computer's, the likeliest first.
              items:
                allOf:
                  - $ref: "#/components/schemas/Address"
                  - required: [interface]
                    properties:
                      interface: { type: string }
            generatedNames: { type: boolean }
            database: { type: boolean, description: Whether it can be used. }
            contenders: { type: integer, description: How many have a place overall. }
            winner: { type: string, description: "Who leads the present or last round, if anyone." }
            champion: { type: string, description: "Who leads overall, if anyone." }
            finalStands: { type: boolean, description: "A final decides the top places, and a round for all would set it aside." }
            held: { type: boolean, description: The host is keeping the finale waiting. }
            missing: { $ref: "#/components/schemas/People" }
            late: { type: array, description: The oldest first., items: { $ref: "#/components/schemas/LateRun" } }
            claims: { type: array, description: The oldest first., items: { $ref: "#/components/schemas/Claim" } }
            rounds: { type: array, items: { $ref: "#/components/schemas/RoundSummary" } }
            past:
              type: array
              items:
                type: object
                required: [number, ended, players, rounds, winner]
                properties:
                  number: { type: integer }
                  ended: { type: string, format: date-time }
                  players: { type: integer }
                  rounds: { type: integer }
                  winner: { type: string }
            rows:
              type: array
              description: "Those with a place, then the others with the rank 0: finalists, playing, banned, removed."
              items:
                allOf:
                  - $ref: "#/components/schemas/Place"
                  - required: [status]
                    properties:
                      status: { $ref: "#/components/schemas/Status" }
                      finalist: { type: boolean, description: "In the final whose standings these are, and with no run in it." }
            moreRows: { type: integer, description: How many the limit left out. }
    LateRun:
      type: object
      description: A run that arrived after the grace, and would be its player's best.
      required: [id, player, name, round, score, best, lateMs, replay]
      properties:
        id: { type: integer, format: int64, description: The run's. }
        player: { type: integer }
        name: { type: string }
        round: { type: integer }
        score: { type: integer }
        best: { type: integer, description: The score that counts without it. }
        lateMs: { type: integer, format: int64, description: After the end of the grace. }
        replay: { type: string }
    Claim:
      type: object
      required: [id, player, name, contested, inUse]
      properties:
        id: { type: integer, description: The phone that asks shows it. }
        player: { type: integer }
        name: { type: string }
        contested: { type: boolean, description: Another device asks for the same name. }
        inUse: { type: boolean, description: The phone that has the name has polled this server in the last 10 s. }
    Player:
      type: object
      required: [id, name, formerName, status, joinedLater, runs]
      properties:
        id: { type: integer }
        name: { type: string }
        formerName: { type: string, description: Before the host last changed it. }
        status: { $ref: "#/components/schemas/Status" }
        joinedLater: { type: integer, description: How many who are playing joined after them. }
        runs:
          type: array
          items:
            type: object
            required: [id, round, score, ticks, counts, struck, replay]
            properties:
              id: { type: integer, format: int64 }
              round: { type: integer }
              score: { type: integer }
              ticks: { type: integer }
              counts: { type: boolean, description: It is the player's best of its round. }
              struck: { type: boolean }
              replay: { type: string }
