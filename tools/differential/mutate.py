"""Slips of the kinds that people and compilers make."""

import re
from collections import defaultdict
from random import Random

from frame import REGISTER_TYPES, Case

STRANGERS = (
    "0 1 -1 7 33 256 1.0 0f3f800000 _ %laneid %tid.x %clock64 %v2 %v4 %v2.x in_global in_shared+4 "
    "callee done a_texref [%u64_0] [%b32_0] [in_global] [in_shared] [in_const] [in_local] "
    "[%u16_0] [%u64_0].unified [in_param] [16] {%b32_0} !%pred_0 -%s32_0 %b32_0.b1 %b32_0|%pred_0"
)


def split(text: str) -> tuple[list[str], list[str]]:
    """The words of the mnemonic, and the operands."""
    mnemonic, _, rest = text.removesuffix(";").partition(" ")
    operands: list[str] = []
    for piece in rest.split(", ") if rest else []:
        is_open = operands and len(re.findall(r"[{\[(]", operands[-1])) > len(
            re.findall(r"[}\])]", operands[-1])
        )
        operands.append(f"{operands.pop()}, {piece}" if is_open else piece)
    return mnemonic.split("."), operands


class Mutator:
    def __init__(self, cases: list[Case], seed: int) -> None:
        self.random = Random(seed)
        by_family = defaultdict(set)
        for case in cases:
            family, *words = split(case.text)[0]
            by_family[family].update(words)
        self.words_of = {family: sorted(words) for family, words in by_family.items()}

    def word_for(self, family: str) -> str:
        if self.random.random() < 0.3:
            family = self.random.choice(list(self.words_of))
        return self.random.choice(self.words_of[family] or ["u32"])

    def register(self) -> str:
        return f"%{self.random.choice([*REGISTER_TYPES, 'f16x2'])}_"

    def change_words(self, words: list[str]) -> None:
        at = self.random.randrange(1, len(words) + 1)
        other = self.random.randrange(1, max(len(words), 2))
        match self.random.choice(["add", "add", "replace", "replace", "drop", "repeat", "move"]):
            case "add":
                words.insert(at, self.word_for(words[0]))
            case "replace":
                words[other : other + 1] = [self.word_for(words[0])]
            case "drop":
                del words[other : other + 1]
            case "repeat":
                words[at:at] = words[other : other + 1]
            case "move" if len(words) > 1:
                words.insert(at, words.pop(other))

    def change_operands(self, operands: list[str]) -> None:
        at = self.random.randrange(len(operands) or 1)
        old = operands[at] if operands else ""
        stranger = self.random.choice(STRANGERS.split())
        parts = list(re.finditer(r"%\w+|-?\d\w*", old))
        match self.random.choice(
            ["add", "drop", "replace", "replace", "retype", "retype", "part", "resize"]
        ):
            case "add":
                operands.insert(
                    at + self.random.randrange(2),
                    self.random.choice([stranger, self.register() + "0"]),
                )
            case "drop":
                del operands[at : at + 1]
            case "retype" if "%" in old:
                operands[at] = re.sub(r"%\w+_", self.register(), old)
            case "part" if parts:
                part = self.random.choice(parts)
                new = self.random.choice(
                    [self.register() + "0", self.register() + "0", "1", "_", "1.0"]
                )
                operands[at] = old[: part.start()] + new + old[part.end() :]
            case "resize" if "{" in old:
                operands[at] = re.sub(r"\{([^,}]+), ", self.random.choice(["{", r"{\1, \1, "]), old)
            case _:
                operands[at : at + 1] = [stranger]

    def mutate(self, case: Case) -> Case:
        words, operands = split(case.text)
        if self.random.random() < 0.5:
            self.change_words(words)
        else:
            self.change_operands(operands)
        text = f"{'.'.join(words)} {', '.join(operands)}".rstrip() + ";"
        return case._replace(text=text, is_mutant=text != case.text)
