"""The plan for the hand, why a partner played as he did, and the coach's alerts."""

from tutor.activities.asides import AboutPartner, Asides, ForPlan
from tutor.activities.intents import Do
from tutor.coach.plans import Plan
from tutor.coach.teamwork import fresh_alert
from tutor.core.notes import Seat
from tutor.ui.blocks import Block, line
from tutor.ui.commands import Command
from tutor.ui.panels.panel import Look
from tutor.words import Words


def aside_commands(asides: Asides, look: Look) -> list[Command]:
    commands = []
    if asides.offers_plan:
        label = "team.do.close" if isinstance(asides.question, ForPlan) else "team.do.plan"
        commands.append(look.command("f", label, Do.PLAN))
    return [*commands, *partner_commands(asides, look)]


def partner_commands(asides: Asides, look: Look) -> list[Command]:
    if not asides.offers_partner:
        return []
    label = "team.do.earlier" if isinstance(asides.question, AboutPartner) else "team.do.partner"
    return [look.command("e", label, Do.WHY_PARTNER)]


def alert_text(asides: Asides, words: Words) -> list[Block]:
    table = asides.table
    alert = fresh_alert(table.deal.view(*table.seats))
    return [line(words.say(alert), "hint", "! ")] if alert else []


def aside_text(asides: Asides, words: Words) -> list[Block]:
    question, answer = asides.question, asides.answer
    if asides.refusal:
        return [line(words.say(asides.refusal), "quiet")]
    if question is None:
        return []
    if isinstance(answer, Plan):
        return _plan(answer, Words(words.lang, answer.seat))
    thinking = [line(words("coach.thinking"), "quiet", "  ")]
    if isinstance(question, ForPlan):
        return [line(words("team.plan"), "hint", "? "), *thinking]
    move = asides.table.deal.game.describe_move(question.move)
    heading = line(words("team.move", seat=Seat(question.seat), move=move), "hint", "? ")
    if answer is None:
        return [heading, *thinking]
    if question.own_view:
        return [heading, line(Words(words.lang, question.seat).paragraph(answer), "", "  ")]
    return [heading, line(words.paragraph(answer), "", "  "), line(words("team.unseen"), "quiet", "  ")]


def _plan(plan: Plan, words: Words) -> list[Block]:
    return [
        line(words.paragraph(plan.aim), "hint", "? "),
        *(line(words.say(note), "quiet", "  ") for note in plan.cards),
        *(line(words.say(note), "", "· ") for note in plan.steps),
    ]
