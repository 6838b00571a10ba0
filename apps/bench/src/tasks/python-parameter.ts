// A task: rename a Python function and add a parameter.
import { bash, filesOf, type Task } from "./task.ts";

const TOPICS = "billing booking contract delivery export invite lease license renewal survey ticket trial".split(" ");

const project = (name: string, parameter: string, argument: string) => ({
  "app/mail.py": `from app import transport\n\n\ndef ${name}(to, subject, body${parameter}):\n    transport.deliver(to, subject, body)\n`,
  ...filesOf(TOPICS, (topic) => [
    `app/${topic}.py`,
    `from app.mail import ${name}
from app.templates import render


def open_${topic}(user, ${topic}):
    ${topic}.open()
    ${name}(user.email, "Your ${topic} is open", render("${topic}/opened", user)${argument})


def remind_${topic}(${topic}):
    for member in ${topic}.members():
        if not member.muted:
            ${name}(member.address(), "Reminder (${topic})", ${topic}.summary(limit=3)${argument})


def close_${topic}(user, ${topic}, reason):
    ${topic}.close(reason)
    body = render("${topic}/closed", user, reason=reason)
    return ${name}(user.email, "Your ${topic} is closed", body${argument})
`,
  ]),
});

const LOOK = "grep -rn send_email app | head -12; grep -n send_email app/mail.py";

export const pythonParameter: Task = {
  name: "Python rename that adds a parameter",
  prompt:
    'Rename send_email to notify, with a last parameter `channel`. In each call add `, channel="email"` after the last argument.',
  before: project("send_email", "", ""),
  after: project("notify", ", channel", ', channel="email"'),
  ourLook: bash(LOOK),
  steps: [
    { glob: "app/*.py", ast: "send_email($$$A)", new: 'notify($$$A, channel="email")', count: "all" },
    { glob: "app/*.py", old: "send_email", new: "notify", count: "all" },
    { path: "app/mail.py", old: "body):", new: "body, channel):" },
  ],
  look: LOOK,
  builtIn: [
    bash(
      String.raw`sed -i -E 's/(send_email\(.*)\)$/\1, channel="email")/; s/send_email/notify/; s/body\):/body, channel):/' app/*.py`,
    ),
  ],
};
