openapi: 3.0.3
info:
  title: Flappy leaderboard
  version: "1"
  description: |
    Served by `flappy serve --board`. A client never states a score: it sends a replay, and the
    server plays it. After a network failure, 408, 429 or 5xx, send the same request again; a run
    counts once. Any other refusal is final. `flappy contest` serves a description of its own at the
    same address; its source is ../contest/openapi.yaml.

    A device makes up a random key and sends it as `Authorization: Bearer KEY`. The first name that
    it uses then belongs to it. Without a key, only names that no device owns can be used.
    A kiosk sends the key that the host's page gives it, and the host sends theirs, in the same way.
security: [{}, { deviceKey: [] }]
servers:
  - url: ../..
    description: Relative to this file, so it holds under any path behind a proxy.
paths:
  /api/v1/scores:
    get:
      operationId: listScores
      summary: Read the top of a board
      description: Letter case and spaces around a value do not matter.
      parameters:
        - name: game
          in: query
          schema: { type: string, enum: [ghost, bird, arcade], default: ghost }
        - name: board
          in: query
          description: The default is `all`, or `daily` if there is a `day`.
          schema: { $ref: "#/components/schemas/BoardKind" }
        - name: day
          in: query
          description: "Of a `daily` or `today` board: `today` (the default), `yesterday` or a date."
          schema: { type: string, example: "2026-01-31" }
        - name: limit
          in: query
          description: More than 100 is taken as 100.
          schema: { type: integer, minimum: 1, default: 10 }
        - $ref: "#/components/parameters/Replays"
      responses:
        "200":
          description: Each player's best, by score and then by order of arrival.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Board" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/WrongKey" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
    post:
      operationId: submitScore
      summary: Submit a run
      description: >
        Every run counts on its game's all-time board. One on today's or yesterday's daily course
        also counts on that course's board. Each counts on the `today` board of the day on which it was
        flown, if that is today or the run is at most an hour old (a week, from a kiosk). If the key or
        the visitor owns a name, the run counts under that one.
      security: [{}, { deviceKey: [] }, { kioskKey: [] }]
      parameters:
        - $ref: "#/components/parameters/Replays"
        - $ref: "#/components/parameters/Sequence"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name, replay]
              properties:
                name:
                  type: string
                  description: Up to 20 characters, as a reader counts them, in any script.
                replay:
                  type: string
                  description: A replay code, or a link that holds one.
                ageSeconds: { type: number, minimum: 0, default: 0, description: How long ago the run was flown. }
                contact: { $ref: "#/components/schemas/Contact" }
                visitor:
                  type: string
                  description: >
                    From a kiosk only: 16 to 128 random characters that stand for one visitor's turn. If it
                    is left out, the run goes by its name alone, as if `returning`.
                returning: { type: boolean, description: The visitor goes on with a name that an earlier turn made. }
      responses:
        "201":
          description: The run is counted and is on the disk.
          content: &receipt
            application/json:
              schema: { $ref: "#/components/schemas/Receipt" }
        "200":
          description: The run had already been counted, or the player has ten as good from that day, so it is not stored.
          content: *receipt
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/WrongKey" }
        "408":
          description: "`incomplete`: the body broke off or took too long."
          content: &refusal
            application/json:
              schema: { $ref: "#/components/schemas/Refusal" }
        "403": { $ref: "#/components/responses/Banned" }
        "409":
          description: >
            `name_taken`: the name, or one that looks like it, is another's. `taken`: another player sent
            this run first, and it scores 2 or more. `withdrawn`: the key has taken its name off the boards.
            `overtaken`: the key has no name, and has made a later choice than this one.
          content: *refusal
        "410":
          description: "`removed`: the host removed this run."
          content: *refusal
        "413":
          description: "`too_large`: the body is over 264 KB."
          content: *refusal
        "422":
          description: "`bad_name`, `bad_contact`, `bad_replay`, `tuned` or `slowed`."
          content: *refusal
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /api/v1/runs/{id}:
    get:
      operationId: readRun
      summary: Read the replay of an entry
      parameters:
        - { name: id, in: path, required: true, schema: { type: integer } }
      responses:
        "200":
          description: The run.
          content:
            application/json:
              schema:
                type: object
                required: [game, name, score, replay]
                properties:
                  game: { $ref: "#/components/schemas/Game" }
                  name: { type: string }
                  score: { type: integer, minimum: 0 }
                  replay: { type: string }
        "404":
          description: "`not_found`: there is no such run, or it is removed, or its player is banned or withdrawn."
          content: *refusal
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /api/v1/player:
    get:
      operationId: readPlayer
      summary: Read the key's name and places, and what the host has chosen
      security: [{}, { deviceKey: [] }, { kioskKey: [] }]
      parameters:
        - { name: game, in: query, description: "The default is the stand's.", schema: { $ref: "#/components/schemas/Game" } }
        - { name: name, in: query, description: "From a kiosk only: the name to look up.", schema: { type: string } }
      responses:
        "200":
          description: The player, who may be nobody.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Player" }
        default: { $ref: "#/components/responses/Refused" }
    delete:
      operationId: withdrawName
      summary: Take the key's name and runs off the boards, and delete its contact
      description: The next `PUT` brings the runs back. Until then, the key's runs are refused.
      security: [{ deviceKey: [] }]
      parameters:
        - $ref: "#/components/parameters/Sequence"
      responses:
        "200":
          description: The name is now empty.
          content: &player
            application/json:
              schema:
                type: object
                required: [name]
                properties:
                  name: { type: string }
        default: { $ref: "#/components/responses/Refused" }
    put:
      operationId: claimName
      summary: Take a name, or change it
      description: >
        If the key owns another name, its runs move to the new one and the old one is free. A name that
        has runs is then taken, unless the host has released it.
      security: [{ deviceKey: [] }]
      parameters:
        - $ref: "#/components/parameters/Sequence"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: { type: string }
                contact: { $ref: "#/components/schemas/Contact" }
      responses:
        "200":
          description: The name, as tidied by the server, belongs to the key.
          content: *player
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/WrongKey" }
        "403": { $ref: "#/components/responses/Banned" }
        "408": { description: "`incomplete`", content: *refusal }
        "409": { description: "`name_taken` or `overtaken`", content: *refusal }
        "413": { description: "`too_large`", content: *refusal }
        "422": { description: "`bad_name` or `bad_contact`", content: *refusal }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /api/v1/boards:
    get:
      operationId: listBoards
      summary: Read the top 200 of the present boards, without replays
      description: It is answered from memory and has no rate limit. Poll it with `If-None-Match`.
      responses:
        "200":
          description: The last boards that could be read.
          content:
            application/json:
              schema:
                type: object
                required: [boards, today, yesterday, stand, address, database]
                properties:
                  boards: { type: array, description: "Each game's `daily` and `all`.", items: { $ref: "#/components/schemas/Board" } }
                  today: { type: array, description: One for each game., items: { $ref: "#/components/schemas/Board" } }
                  yesterday: { type: array, description: "Each game's `today` and `daily`, with the winner alone.", items: { $ref: "#/components/schemas/Board" } }
                  stand: { $ref: "#/components/schemas/Stand" }
                  address: { $ref: "#/components/schemas/Address" }
                  database: { type: boolean, description: Whether the database can still be read. }
        "304":
          description: Nothing has changed.
  /api/v1/live:
    get:
      operationId: watchBoards
      summary: Follow the top ten of the daily and the all-time boards
      responses:
        "200":
          description: >
            Server-sent events. A `board` event holds a Board: there is one for each board at first,
            and another whenever it changes. A `status` event holds `{"database": true}`, or `false`
            while the database cannot be read; it comes on a change and every ten seconds.
          content:
            text/event-stream:
              schema: { type: string }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /api/v1/host:
    get:
      operationId: readHost
      summary: Read what the host's page shows
      security: [{ hostKey: [] }]
      parameters:
        - { name: game, in: query, schema: { $ref: "#/components/schemas/Game" } }
        - { name: board, in: query, schema: { $ref: "#/components/schemas/BoardKind" } }
        - { name: day, in: query, schema: { type: string } }
        - { name: find, in: query, description: "Part of a name, in any case and with or without accents.", schema: { type: string } }
        - { name: limit, in: query, schema: { type: integer, default: 50 } }
      responses:
        "200":
          description: The stand's own board, unless another is asked for.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Host" }
        default: { $ref: "#/components/responses/Refused" }
  /api/v1/host/player:
    get:
      operationId: readHistory
      summary: Read a player's fifty best runs
      security: [{ hostKey: [] }]
      parameters:
        - { name: player, in: query, required: true, schema: { type: string } }
      responses:
        "200":
          description: The player, with no rank.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/History" }
        default: { $ref: "#/components/responses/Refused" }
  /api/v1/host/orders:
    post:
      operationId: giveOrder
      summary: Rename, remove, ban, release or join a player, or clear the practice runs
      security: [{ hostKey: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Order" }
      responses:
        "200":
          description: To undo the order, send its `undo` as another. The `undo` of that is the order again.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Outcome" }
        default: { $ref: "#/components/responses/Refused" }
  /api/v1/host/settings:
    patch:
      operationId: configure
      summary: Change some settings
      security: [{ hostKey: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              description: An empty text takes a choice back.
              properties:
                game: { type: string }
                board: { type: string }
                publicUrl: { type: string }
                ask: { type: string, description: "The question that asks for a contact, of at most 100 characters." }
      responses:
        "200":
          description: They are stored.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Choices" }
        default: { $ref: "#/components/responses/Refused" }
  /api/v1/host/contacts:
    delete:
      operationId: eraseContacts
      summary: Erase one player's contact, or all
      security: [{ hostKey: [] }]
      parameters:
        - { name: player, in: query, schema: { type: string } }
        - { name: all, in: query, schema: { type: boolean } }
      responses:
        "200":
          description: They are gone from the database's files. There is no undo.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Outcome" }
        default: { $ref: "#/components/responses/Refused" }
  /api/v1/host/export:
    get:
      operationId: export
      summary: Download every board, with the contacts
      security: [{ hostKey: [] }]
      parameters:
        - { name: format, in: query, schema: { type: string, enum: [json, xlsx, csv], default: json } }
      responses:
        "200":
          description: 'In JSON, `{"scores": [...]}`, as from `flappy board export`, with a `contact` where there is one, and a `note` if that was added later.'
          content:
            application/json: { schema: { type: object } }
            text/csv: {}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {}
        default: { $ref: "#/components/responses/Refused" }
  /api/v1/host/key:
    post:
      operationId: replaceHostKey
      summary: Replace the host's key
      security: [{ hostKey: [] }]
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
        default: { $ref: "#/components/responses/Refused" }
  /api/v1/host/kiosk-key:
    post:
      operationId: replaceKioskKey
      summary: Revoke the kiosks' key
      security: [{ hostKey: [] }]
      responses:
        "200":
          description: The new one.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Kiosk" }
        default: { $ref: "#/components/responses/Refused" }
  /api/v1/host/host.svg:
    get:
      operationId: drawHostCode
      summary: Draw a QR code that opens the host's page
      security: [{ hostKey: [] }]
      responses:
        "200":
          description: It holds the pass.
          content:
            image/svg+xml: {}
        default: { $ref: "#/components/responses/Refused" }
  /api/v1/host/kiosk.svg:
    get:
      operationId: drawKioskCode
      summary: Draw a QR code that opens the kiosk
      security: [{ hostKey: [] }]
      responses:
        "200":
          description: It holds the kiosks' key.
          content:
            image/svg+xml: {}
        default: { $ref: "#/components/responses/Refused" }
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
      summary: Check that the database can be read and has room
      responses:
        "200":
          description: It can.
          content:
            application/json:
              schema:
                type: object
                required: [status]
                properties:
                  status: { type: string, enum: [ok] }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
components:
  securitySchemes:
    deviceKey: { type: http, scheme: bearer, description: 16 to 128 random characters. Keep it secret. }
    kioskKey: { type: http, scheme: bearer, description: "What follows the `#` of `kioskUrl`. It can only enter visitors' runs." }
    hostKey: { type: http, scheme: bearer, description: "The host's key, or its `pass`. Wrong ones are limited to one a second." }
  parameters:
    Sequence:
      name: sequence
      in: query
      description: >
        For a device whose requests may cross on the network: `SERIES.NUMBER`. The series is a word that the
        device makes up, and the number rises with each choice of name. A request cannot change the name once
        a `PUT` or `DELETE` with a higher number in its series has arrived. Without it, a request counts when it arrives.
      schema: { type: string, example: phone.7 }
    Replays:
      name: replays
      in: query
      description: With `false`, entries come without their replays, which may have 256 KB each.
      schema: { type: boolean, default: true }
  responses:
    Refused:
      description: "Its `code` gives the cause."
      content: *refusal
    WrongKey:
      description: "`wrong_key`: the kiosk's key has been revoked, or the request is not for a kiosk to make."
      content: *refusal
    Banned:
      description: "`banned`: the host has banned this device. `name_banned`: the host has banned this name."
      content: *refusal
    BadRequest:
      description: "`bad_request`: the query or the JSON is malformed. `bad_key`: the key is."
      content: *refusal
    RateLimited:
      description: "`rate_limited`: this address has asked for too much."
      headers: &retry
        Retry-After:
          required: true
          description: Seconds to wait.
          schema: { type: integer }
      content: *refusal
    Unavailable:
      description: "`unavailable`: the database is down, full or gone. `busy`: the server is at one of its limits."
      headers: *retry
      content: *refusal
  schemas:
    Game: { type: string, enum: [ghost, bird, arcade] }
    BoardKind: { type: string, enum: [all, daily, today], description: "`daily` ranks a daily course, and `today` all that was flown on a day." }
    Day: { type: string, format: date, description: "In UTC for a `daily` board, and in the server's time zone for a `today` one." }
    Entry:
      type: object
      required: [rank, name, score, id]
      properties:
        rank: { type: integer, minimum: 1 }
        name: { type: string, description: Plain text. Escape it wherever it is shown. }
        score: { type: integer, minimum: 0 }
        replay: { type: string, description: "There unless asked to be left out. The game opens it at `/#r=CODE`." }
        id: { type: integer, description: "Of the run, for `/api/v1/runs/{id}`." }
    Board:
      type: object
      required: [game, board, scores]
      properties:
        game: { $ref: "#/components/schemas/Game" }
        board: { $ref: "#/components/schemas/BoardKind" }
        day: { $ref: "#/components/schemas/Day" }
        scores:
          type: array
          items: { $ref: "#/components/schemas/Entry" }
        players: { type: integer, minimum: 1, description: On the whole board. An empty one leaves it out. }
        own:
          description: Only if the request's key owns a name that is on the board.
          allOf: [{ $ref: "#/components/schemas/Standing" }]
    Standing:
      type: object
      required: [board, rank, neighbours, players]
      properties:
        board: { $ref: "#/components/schemas/BoardKind" }
        day: { $ref: "#/components/schemas/Day" }
        rank: { type: integer, minimum: 1, description: "Of the player's best, which may be another run." }
        neighbours:
          type: array
          description: Up to two above (four in a Board), the player's own best, and up to two below.
          minItems: 1
          maxItems: 7
          items: { $ref: "#/components/schemas/Entry" }
        players: { type: integer, minimum: 1, description: On the whole board. }
    Receipt:
      type: object
      required: [game, name, score, standings]
      properties:
        game: { $ref: "#/components/schemas/Game" }
        name: { type: string, description: Under which the run counts. }
        score: { type: integer, minimum: 0, description: Of this run. }
        standings:
          type: array
          description: The daily board first, if the run is on one.
          minItems: 1
          maxItems: 2
          items: { $ref: "#/components/schemas/Standing" }
        today:
          description: On the board of the day that the run entered, if it entered one.
          allOf: [{ $ref: "#/components/schemas/Standing" }]
    Contact:
      type: string
      description: >
        The answer to the host's question, of at most 200 characters. It is dropped while there is no
        question. A name keeps its first, which only its sender can change and only the host can read.
    Stand:
      type: object
      description: What the big screen, the QR code and the kiosk show.
      required: [game, board, chosen]
      properties:
        game: { $ref: "#/components/schemas/Game" }
        board: { $ref: "#/components/schemas/BoardKind" }
        chosen: { type: boolean, description: False until the host has chosen. }
    Choices:
      type: object
      required: [stand, ask]
      properties:
        stand: { $ref: "#/components/schemas/Stand" }
        ask: { type: string, description: "The host's question, or empty." }
    Player:
      allOf: [{ $ref: "#/components/schemas/Choices" }]
      type: object
      required: [name, banned, answered, standings]
      properties:
        name: { type: string, description: "Empty if the key owns none, or is banned or withdrawn." }
        banned: { type: boolean }
        answered: { type: boolean, description: Whether the host asks for a contact and has this name's. }
        status: { type: string, enum: [free, visitor, taken, banned], description: "Of a name that a kiosk looked up. A `visitor` may return." }
        standings: { type: array, description: "On the present `daily`, `today` and `all`, where there is an entry.", items: { $ref: "#/components/schemas/Standing" } }
    Address:
      type: object
      required: [url, text, localOnly]
      properties:
        url: { type: string }
        text: { type: string, description: As people should type it. }
        localOnly: { type: boolean, description: Whether only the server's own computer can open it. }
    Kiosk:
      type: object
      required: [kioskUrl, kioskKey]
      properties:
        kioskUrl: { type: string }
        kioskKey: { type: string }
    Row:
      type: object
      required: [player, name, rank, score, run, status, owner, contact, contactAddedLater]
      properties:
        player: { type: string, description: "Stands for the player, under any name." }
        name: { type: string }
        rank: { type: integer, description: "0, like `score` and `run`, if the player is not on the board." }
        score: { type: integer }
        run: { type: integer }
        status: { type: string, enum: [playing, removed, banned, withdrawn] }
        owner: { type: string, enum: [phone, kiosk, none, released] }
        contact: { type: string }
        contactAddedLater: { type: boolean, description: "It came from a returning visitor, or with no key, and so may be a stranger's." }
    History:
      allOf: [{ $ref: "#/components/schemas/Row" }]
      type: object
      required: [canRestore, joined, runs]
      properties:
        canRestore: { type: boolean, description: "Whether a removal hides any of the runs, even if the player has flown since." }
        joined:
          type: array
          description: Those who are joined to this player.
          items:
            type: object
            required: [player, name]
            properties:
              player: { type: string }
              name: { type: string }
        runs:
          type: array
          items:
            type: object
            required: [id, game, score, submitted, removed, struck, replay]
            properties:
              id: { type: integer }
              game: { $ref: "#/components/schemas/Game" }
              score: { type: integer }
              submitted: { type: string, format: date-time }
              removed: { type: boolean, description: "Struck out, or removed with its player." }
              struck: { type: boolean }
              replay: { type: string }
    Host:
      allOf: [{ $ref: "#/components/schemas/Choices" }, { $ref: "#/components/schemas/Kiosk" }]
      type: object
      required: [pass, address, addressIsSet, staleAddress, addresses, timeZone, today, days, contacts, barred, game, board, players, rows, moreRows]
      properties:
        pass: { type: string, description: "Stands for the key, and is never kept waiting by others' guesses." }
        address: { $ref: "#/components/schemas/Address" }
        addressIsSet: { type: boolean, description: Whether the host chose it. }
        staleAddress: { type: string, description: "A choice that no longer holds, or empty." }
        addresses:
          type: array
          description: This computer's, the likeliest first.
          items:
            allOf: [{ $ref: "#/components/schemas/Address" }]
            type: object
            required: [interface]
            properties:
              interface: { type: string }
        timeZone: { type: string }
        today: { $ref: "#/components/schemas/Day" }
        days: { type: array, description: "Those with entries, the newest first.", items: { $ref: "#/components/schemas/Day" } }
        contacts: { type: integer, description: How many are stored. }
        barred: { type: array, description: Names that are refused with no banned player behind them., items: { type: string } }
        undoClear: { $ref: "#/components/schemas/Order" }
        game: { $ref: "#/components/schemas/Game" }
        board: { $ref: "#/components/schemas/BoardKind" }
        day: { $ref: "#/components/schemas/Day" }
        players: { type: integer, description: On the whole board. }
        rows: { type: array, description: "The board; then the banned and those whose runs are all removed or struck out, or all others that `find` matches.", items: { $ref: "#/components/schemas/Row" } }
        moreRows: { type: integer, description: "It may be too high when `find` matches over 1,000 names." }
    Order:
      type: object
      description: |
        No order overwrites another, so their undos may come in any order.

        - `remove` with a `run` strikes it out. `restore` counts it again, even if its player was removed.
        - `remove` with a `player` hides their runs so far. `restore` lifts their removals, and no strike.
        - `clear` hides today's runs so far, or `all`. It frees the names of those who have no others and are not banned.
        - `ban` and `unban` take a `player`, or else a `name`, which nobody need have.
        - `rename` takes a `player` and a `name`, and bars the old name until an `unban` of it. A name that is
          banned, or was barred by another player's rename, gives `name_banned`.
        - `release` and `unrelease` take a `player`, or else a `name`.
        - `join` has a `player` rank as the one in `into`, or gives `cannot_join` if either is banned or
          withdrawn. `separate` takes the `player` who was joined.
        - `undo` and its `facts` come from the server.
      required: [do]
      properties:
        do: { type: string, enum: [rename, ban, unban, release, unrelease, remove, restore, clear, join, separate, undo] }
        player: { type: string }
        into: { type: string }
        name: { type: string }
        run: { type: integer }
        all: { type: boolean }
        facts: { type: string }
    Outcome:
      type: object
      required: [changed]
      properties:
        changed: { type: integer, description: "How many players, runs or contacts, or 1 for an `undo`. It is 0 when an order is repeated." }
        undo: { $ref: "#/components/schemas/Order" }
    Refusal:
      type: object
      required: [error, code]
      properties:
        error: { type: string, description: A sentence for the player. }
        code:
          type: string
          enum: [bad_request, bad_name, bad_replay, tuned, slowed, taken, removed, incomplete, too_large,
            rate_limited, busy, unavailable, not_found, bad_method, bad_key, name_taken, name_banned, banned,
            withdrawn, overtaken, bad_contact, bad_question, bad_game, bad_address, wrong_key, no_such_thing, rejoined, cannot_join]
