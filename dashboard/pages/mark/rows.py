"""/mark's rows in the tables of marks. mark_tables/typed.js keeps what is typed in their boxes."""

from collections.abc import Mapping

from dashboard.lesson_format.blocks import Asked
from dashboard.mark_tables.rows import Attributes, Row
from dashboard.marking.lesson_ranking import Paper, written_key


class ListRow(Row):
    """Its key is its place in the list. A row that another has replaced has no boxes."""

    def __init__(self, place: int, paper: Paper, words: Mapping[str, str], has_boxes: bool) -> None:
        super().__init__(place, paper, words)
        self.place, self.has_boxes = place, has_boxes and paper.grade.counts

    def points_box(self, block: Asked | None = None) -> Attributes:
        key = written_key(self.grade.key, block) if block else self.grade.key
        return {"data-points-for": key} if self.has_boxes else {}

    def comment_box(self) -> Attributes:
        return {"data-comment-for": self.grade.key} if self.has_boxes else {}
