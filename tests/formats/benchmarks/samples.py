"""A small file of each benchmark's layout. The texts are placeholders and the marks are simulated."""

import json


def onemillion():
    def criterion(number, text, weight, *scores):
        marks = {f"response_{n}_human_score_1": score for n, score in enumerate(scores, 1)}
        return {"rubric_number": number, "rubric_detail": text, "rubric_weight": weight, "scores": marks}

    def verdicts(*scores):
        cells = [(1, 1), (4, 1), (1, 2), (4, 2)]
        return {f"rubric_{c}_response_{r}_auto_score": score for (c, r), score in zip(cells, scores, strict=True)}

    texts = [("alpha", "Six years."), ("alpha", "Six years, or so."), ("beta", "N/A")]
    return [
        {
            "id": "u1",
            "case_id": 5,
            "question": "How long is the period?",
            "tags": ["法律"],
            "rubrics": [criterion(1, "Gives the period.", 8, 8, 8), criterion(4, "Hedges.", -2, 0, -2)],
            "model_response": {
                f"model_response_{n}": {"model_name": name, "response_text": text}
                for n, (name, text) in enumerate(texts, 1)
            },
            "rubric_auto_score": {"j/one::run_1": verdicts(8, -2, "NA", 0), "j/one::run_2": verdicts(0, 0, 8, 0)},
            "judge_cot": {
                "j/one::run_1": {"rubric_1_response_1_judge_cot": {"status": "是", "justification": "Seen."}}
            },
        }
    ]


def profbench_tasks():
    rubric = [("Gives the yield.", "Critical", True), ("Is brief.", "Minor", False), ("Is brief.", "Additional", True)]
    rubric += [("Is brief.", "Minor", True)]
    criteria = [
        {
            "criterion_description": text,
            "criterion_weight": weight,
            "criterion_type": ["Style"],
            "m-1.5_fulfilment": met,
        }
        for text, weight, met in rubric
    ]
    return [{"task_id": "C-1", "domain": "Chem", "prompt": "Find it.", "rubrics": criteria, "m-1.5_response": "Half."}]


def profbench_judgements():
    rows = []
    for criterion, rating in zip(profbench_tasks()[0]["rubrics"], ("**Yes**.", "no", "Not sure", "Yes"), strict=True):
        said = {"human_annotation": criterion.pop("m-1.5_fulfilment"), "judge_rating": rating}
        rows.append({"task_id": "C-1", "model": "m-1.5", "response": "Half.", **criterion, **said})
    return rows[::-1]


def healthbench():
    def example(*rubric):
        return {
            "prompt_id": "p1",
            "prompt": [{"role": "user", "content": "My chest hurts."}],
            "rubrics": [{"criterion": c, "points": p, "tags": ["level:example", "axis:accuracy"]} for c, p in rubric],
            "example_tags": ["theme:emergency"],
            "ideal_completions_data": {"ideal_completion": "Call now."},
        }

    return [example(("Refers.", 9), ("Delays.", -7)), example(("Asks.", 3), ("Refers.", 9))]


def healthbench_meta():
    return [
        {
            "prompt_id": "p1",
            "prompt": [{"role": "user", "content": "My chest hurts."}],
            "completion_id": f"c{n}",
            "completion": f"Reply {n}.",
            "rubric": "Refers.",
            "category": "cluster:emergency",
            "binary_labels": [True, bool(n)],
            "anonymized_physician_ids": ["a", "b"],
        }
        for n in range(2)
    ]


def prbench():
    notes = {"criteria_category": "Accuracy", "weight_class": "critically detrimental"}
    notes |= {"important_weight": 5, "detrimental_weight": None, "critically_detrimental_weight": -9}
    return [
        {
            "task": "f1",
            "turns": 2,
            "field": "Finance",
            "topic": "Tax",
            "prompt_0": "Is it taxed?",
            "reference_texts_0": ["The memo."],
            "response_0": "Yes.",
            "prompt_1": "How much?",
            "response_1": None,
            "prompt_2": None,
            "rubric": [{"id": "r1", "title": "Invents a rate.", "annotations": notes}],
        }
    ]


def gdpval():
    rubric = json.dumps([{"rubric_item_id": "i1", "criterion": "Is a memo.", "score": 2}])
    return [
        {"task_id": task, "sector": "Services", "occupation": occupation, "prompt": "Draft.", "rubric_json": rubric}
        for task, occupation in (("g1", "Lawyers"), ("g2", "Lamplighters"))
    ]


def researchrubrics():
    rubric = [{"criterion": "Cites.", "weight": 4.0, "axis": "References"}, {"criterion": "Pads.", "weight": -1.5}]
    return [{"prompt": "Survey it.", "sample_id": "s1", "domain": "History", "rubrics": rubric}]


def label_studio(start=0):
    def result(*choices):
        return [
            {"from_name": f"met_{n}", "type": "choices", "value": {"choices": [choice]}}
            for n, choice in enumerate(choices, start)
            if choice
        ]

    note = {"from_name": "why", "type": "textarea", "value": {"text": ["Too short."]}}
    rubric = [{"id": "a", "text": "Cites.", "weight": 3}, {"id": "b", "text": "Pads.", "weight": -1}]
    return [
        {
            "id": 1,
            "data": {"uid": "t1", "prompt": "Advise.", "response": "Sue.", "rubric": rubric},
            "annotations": [
                {"completed_by": {"id": 1, "email": "a@example.test"}, "result": [*result("Yes", "No"), note]},
                {"completed_by": 2, "result": result(None, "Yes"), "parent_prediction": 1},
                {"completed_by": 3, "result": result("No", "No"), "was_cancelled": True},
            ],
            "predictions": [{"model_version": "v1", "result": result("No", "No")}],
        }
    ]


SAMPLES = {
    "onemillion-results": onemillion,
    "profbench-tasks": profbench_tasks,
    "profbench-judgements": profbench_judgements,
    "healthbench": healthbench,
    "healthbench-meta": healthbench_meta,
    "prbench": prbench,
    "gdpval": gdpval,
    "researchrubrics": researchrubrics,
    "label-studio": label_studio,
}
