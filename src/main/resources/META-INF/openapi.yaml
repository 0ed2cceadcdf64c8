# What the build cannot read from the routes' signatures. It merges the two into /api/v1/openapi.json.
openapi: 3.1.0
info:
  title: Onbai
  version: "1"
security:
  - bearer: []
components:
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
      description: A token from POST /api/v1/session, or an API token from /account/tokens.
    publishToken:
      type: http
      scheme: bearer
      description: A token for one course, from /author.
  responses:
    Problem:
      description: A refusal, with its cause in the language of Accept-Language.
      content:
        application/problem+json:
          schema:
            type: object
            properties: {title: {type: string}, status: {type: integer}, detail: {type: string}}
paths:
  /api/v1/accounts:
    post:
      summary: Make an account, where sign-up is open
      security: [{}]
      responses:
        "201": {description: The account's email and name.}
  /api/v1/session:
    post: {summary: Trade an email and a password for a token, security: [{}]}
    delete: {summary: End the token that came with this call}
  /api/v1/me:
    get: {summary: Say whose token this is}
  /api/v1/courses:
    get: {summary: List the courses, security: [{}]}
  /api/v1/courses/{course}:
    get: {summary: "List a course's lessons and items, with the caller's progress", security: [{}, bearer: []]}
  /api/v1/courses/{course}/lessons/{lesson}/analysis:
    get: {summary: "Analyse a lesson's questions, as an instructor"}
  /api/v1/courses/{course}/grade:
    get: {summary: "Show the caller's grade, and the work that it is made of"}
  /api/v1/courses/{course}/gradebook.csv:
    get:
      summary: Download the gradebook, as an instructor or an assistant
      responses:
        "200": {description: A row for each student and each absent place on the class list., content: {text/csv: {schema: {type: string}}}}
  /api/v1/courses/{course}/items/{id}:
    get: {summary: Show an item as the caller is to be asked it, security: [{}, bearer: []]}
  /api/v1/courses/{course}/items/{id}/answers:
    post:
      summary: Answer a question, rate a card or submit code
      security: [{}, bearer: []]
      responses:
        "200":
          description: The verdict.
          content:
            application/json:
              schema:
                type: object
                properties:
                  verdict: {type: string, enum: [correct, close, partial, wrong, unreadable]}
                  score: {type: number, minimum: 0, maximum: 1}
                  saved: {type: boolean}
                  outcome:
                    type: string
                    enum: [passed, failed, compile-error, runtime-error, timeout, memory, output-limit]
        "202": {description: The code is still running. Poll the address in Location.}
  /api/v1/courses/{course}/items/{id}/runs/{number}:
    get: {summary: Wait for the verdict on submitted code}
  /api/v1/courses/{course}/lessons/{lesson}/attempts:
    get: {summary: List the caller's attempts at a checkpoint}
    post: {summary: "Start an attempt, or resume the one under way"}
  /api/v1/courses/{course}/lessons/{lesson}/attempts/{number}:
    get: {summary: Show an attempt with its questions}
  /api/v1/courses/{course}/lessons/{lesson}/attempts/{number}/answers/{position}:
    post: {summary: Save one answer of an attempt}
  /api/v1/courses/{course}/lessons/{lesson}/attempts/{number}/answers/{position}/runs:
    post: {summary: Save the program of a code question and run its examples}
  /api/v1/courses/{course}/lessons/{lesson}/attempts/{number}/answers/{position}/runs/{run}:
    get: {summary: The result of such a run}
  /api/v1/courses/{course}/lessons/{lesson}/attempts/{number}/submit:
    post: {summary: End an attempt and have it graded}
  /api/v1/courses/{course}/lessons/{lesson}/keys:
    post: {summary: "Open a checkpoint's keys if they are due. Later attempts are practice"}
  /api/v1/courses/{course}/schedule/{lesson}:
    put: {summary: "Set a lesson's dates for everyone, a cohort or a student, as an instructor"}
  /api/v1/courses/{course}/marking:
    get: {summary: "The written answers that wait for a mark, for staff"}
  /api/v1/courses/{course}/marking/{answer}:
    post: {summary: Mark a written answer}
  /api/v1/written-answers/{answer}/files/{number}:
    get: {summary: "A file of a written answer, for its owner and their markers"}
  /api/v1/courses/{course}/lessons/{lesson}/posts:
    get: {summary: "A lesson's threads that the caller may see, newest first"}
    post: {summary: "Ask a question, or reply to one"}
  /api/v1/posts/{id}:
    get: {summary: The whole thread that a post is in}
    put: {summary: "Edit one's own post"}
    delete: {summary: "Delete one's own post"}
  /api/v1/posts/{id}/vote:
    put: {summary: Upvote a post}
    delete: {summary: Take an upvote back}
  /api/v1/courses/{course}/lessons/{lesson}/next:
    post: {summary: Move on from a lesson}
  /api/v1/courses/{course}/revisions:
    post:
      summary: Publish a course from a ZIP file of its folder
      security: [publishToken: []]
      parameters:
        - {name: course, in: path, required: true, schema: {type: string}}
        - {name: dry-run, in: query, description: Only say what would change., schema: {type: boolean}}
        - {name: overwrite, in: query, description: Undo edits that were made in the browser., schema: {type: boolean}}
      requestBody: {required: true, content: {application/zip: {}}}
      responses:
        "200": {description: The problems found and the plan of changes.}
  /api/v1/courses/{course}/revisions/current:
    get: {summary: Say which revision is on the site, security: [publishToken: []]}
  /api/v1/courses/{course}/source:
    get: {summary: "List the source's files, and the edits made in the browser", security: [publishToken: []]}
  /api/v1/courses/{course}/source/{sha256}:
    get: {summary: Fetch one file of the source, security: [publishToken: []]}
  /api/v1/lab/{course}/{id}/runs/{run}:
    get: {summary: Wait for the result of a lab's run}
  /api/v1/cards:
    post: {summary: Add a private card}
  /api/v1/cards/{id}:
    get: {summary: "Read one of the caller's own cards, with its schedule"}
  /api/v1/review:
    get: {summary: "Count the reviews that are due, and name the next"}
  /api/v1/reviews:
    post: {summary: "Save ratings that were given earlier, each once"}
  /api/v1/search:
    get: {summary: Search the lessons that the caller may read, security: [{}, bearer: []]}
