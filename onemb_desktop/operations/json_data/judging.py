"""The JSON of judges, their calls and their runs."""

from onemb_desktop.analysis.agreement.versions import VersionComparison, VersionEffect
from onemb_desktop.domain.documents import Omission
from onemb_desktop.domain.judging.batches import BatchState, ProviderBatch, RepliesRead, RequestsWritten
from onemb_desktop.domain.judging.calls import Call, CallRow, CallVerdict, ConnectionTest, Verdict
from onemb_desktop.domain.judging.judges import Example, Judge, JudgeConfig, Model, PanelConfig, Prices, Usage
from onemb_desktop.domain.judging.runs import Forecast, RunState
from onemb_desktop.domain.judging.servers import Endpoint
from onemb_desktop.domain.judging.tallies import JudgeTally
from onemb_desktop.domain.scales.scale import YES_NO, Scale
from onemb_desktop.operations.json_data.common import money_json, quote_json
from onemb_desktop.operations.json_data.plain import Data


def endpoint_json(endpoint: Endpoint) -> Data:
    return {"provider": endpoint.provider, "address": endpoint.address}


def _model_json(model: Model) -> Data:
    return {
        "endpoint": endpoint_json(model.endpoint),
        "name": model.name,
        "max_tokens": model.max_tokens,
        "context_tokens": model.context_tokens,
        "temperature": model.temperature,
        "effort": model.effort,
    }


def _example_json(example: Example) -> Data:
    return {
        "criterion": example.criterion,
        "penalty": example.penalty,
        "excerpt": example.excerpt,
        "yes": example.answer == "yes",
        "answer": example.answer,
        "explanation": example.explanation,
        "judges_reason": example.judges_reason,
    }


def _judge_config_json(config: JudgeConfig) -> Data:
    return {
        "model": _model_json(config.model),
        "mode": config.mode,
        "template": config.template,
        "efforts": config.efforts,
        "guidance": config.guidance,
        "examples": [_example_json(example) for example in config.examples],
        "reads_attachments": config.reads_attachments,
        "sees_pictures": config.sees_pictures,
    }


def _panel_config_json(config: PanelConfig) -> Data:
    return {"members": config.members, "arbiter": config.arbiter}


def _config_json(config: JudgeConfig | PanelConfig | None) -> Data | None:
    if isinstance(config, JudgeConfig):
        return _judge_config_json(config)
    if isinstance(config, PanelConfig):
        return _panel_config_json(config)
    return None


def judge_json(judge: Judge) -> Data:
    return {
        "id": judge.id,
        "name": judge.name,
        "config": _config_json(judge.config),
        "parent": judge.parent,
        "put_away": judge.put_away,
    }


def prices_json(prices: Prices) -> Data:
    return {
        "input": prices.input,
        "cached": prices.cached,
        "output": prices.output,
        "currency": prices.currency,
        "cache_write": prices.cache_write,
    }


def judge_tally_json(tally: JudgeTally) -> Data:
    return {
        "judge": judge_json(tally.judge),
        "verdicts": tally.verdicts,
        "unscored": tally.unscored,
        "runs": tally.runs,
        "consistency": tally.consistency,
        "spend": tally.spend,
        "prices": prices_json(tally.prices) if tally.prices else None,
        "unknown_cost": tally.unknown_cost,
        "on_unread_files": tally.on_unread_files,
        "in_batches": sum(batch.requests for batch in tally.open_batches if batch.state is not BatchState.HELD),
    }


def _usage_json(usage: Usage) -> Data:
    return {"input": usage.input, "cached": usage.cached, "output": usage.output, "cache_write": usage.cache_write}


def _verdict_json(verdict: Verdict, scale: Scale) -> Data:
    return {
        "answer": scale.word_for(verdict.answer),
        "reason": verdict.reason,
        "quote": quote_json(verdict.quote) if verdict.quote else None,
        "cause": verdict.cause,
    }


def connection_test_json(test: ConnectionTest) -> Data:
    return {
        "models": test.models,
        "verdict": _verdict_json(test.verdict, YES_NO) if test.verdict else None,
        "problem": test.problem,
    }


def call_row_json(row: CallRow) -> Data:
    return {
        "id": row.id,
        "time": row.time,
        "response": row.response,
        "task": row.task,
        "criterion": row.criterion,
        "repeat": row.repeat,
        "cause": row.cause,
        "usage": _usage_json(row.usage) if row.usage else None,
        "cost": money_json(row.cost) if row.cost else None,
        "seconds": row.seconds,
        "model_version": row.model_version,
    }


def _call_verdict_json(call_verdict: CallVerdict) -> Data:
    return {
        "criterion": call_verdict.criterion,
        "penalty": call_verdict.penalty,
        "verdict": _verdict_json(call_verdict.verdict, call_verdict.scale),
    }


def _omission_json(omission: Omission) -> Data:
    return {
        "file": omission.file,
        "what": omission.gap.kind,
        "number": omission.gap.number,
        "of_task": omission.of_task,
    }


def call_json(call: Call) -> Data:
    return {
        "row": call_row_json(call.row),
        "request": call.request,
        "reply": call.reply,
        "left_out": call.left_out,
        "omissions": [_omission_json(omission) for omission in call.omissions],
        "verdicts": [_call_verdict_json(call_verdict) for call_verdict in call.verdicts],
    }


def forecast_json(forecast: Forecast) -> Data:
    return {
        "calls": forecast.calls,
        "input_tokens": forecast.input_tokens,
        "output_tokens": forecast.output_tokens,
        "cost": forecast.cost,
        "unpriced": forecast.unpriced,
        "too_long": forecast.too_long,
        "unreadable": forecast.unreadable,
        "pictures": forecast.pictures,
        "omitted": {kind: list(files.values()) for kind, files in forecast.omitted.items()},
    }


def run_json(state: RunState, forecast: Forecast) -> Data:
    return {**_state_json(state), "batched": state.batched, "forecast": forecast_json(forecast)}


def _state_json(state: RunState) -> Data:
    return {
        "complete": state.complete,
        "stored": state.stored,
        "cut_off": state.cut_off,
        "failures": state.failures,
        "spend": state.spend,
        "unknown_cost": state.unknown_cost,
        "calls": state.done,
        "stopped": state.stopped or None,
        "version_changes": [
            {"judge": change.judge, "before": change.before, "now": change.now} for change in state.version_changes
        ],
    }


def batch_json(batch: ProviderBatch) -> Data:
    return {
        "id": batch.remote_id,
        "sent": batch.created,
        "requests": batch.requests,
        "state": batch.state,
        "worst_cost": money_json(batch.worst_cost) if batch.worst_cost else None,
    }


def replies_json(read: RepliesRead) -> Data:
    return {
        **_state_json(read.state),
        "complete": read.complete,
        "repeated": read.repeated,
        "foreign": read.foreign,
        "waiting": [
            {**batch_json(waiting.batch), "finished": waiting.finished, "problem": waiting.problem or None}
            for waiting in read.waiting
        ],
        "notes": read.notes,
        "outdated_tasks": sorted(read.outdated_tasks),
        "unanswered": read.unanswered.total(),
    }


def requests_json(written: RequestsWritten) -> Data:
    return {"path": str(written.path), "requests": written.requests, "not_asked": written.not_asked}


def versions_json(comparison: VersionComparison, held_out_looks: int) -> Data:
    penalties = comparison.penalties
    return {
        "earlier": comparison.earlier or None,
        "side": comparison.side,
        "marked": comparison.marked,
        "judged": comparison.judged,
        "compared": comparison.compared,
        "fixed": comparison.count(VersionEffect.FIXED),
        "broken": comparison.count(VersionEffect.BROKEN),
        "still_wrong": comparison.count(VersionEffect.STILL_WRONG),
        "wrong_not_compared": comparison.count(VersionEffect.NOT_COMPARED),
        "unscored": comparison.count(VersionEffect.UNSCORED),
        "fixed_examples": comparison.fixed_examples,
        "penalties": {"found": penalties.found, "before": penalties.before, "now": penalties.now},
        "held_out_looks": held_out_looks,
    }
