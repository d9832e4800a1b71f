from .evaluation import Evaluation as Evaluation
from .evaluation import evaluate as evaluate
from .gold.reading import read_gold as read_gold
from .gold.relations import Relations as Relations
from .leading import scoreboard as scoreboard
from .tasks.tagging import evaluate_tagger as evaluate_tagger
