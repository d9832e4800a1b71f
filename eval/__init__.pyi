from .evaluation import evaluate as evaluate
from .evaluation import scoreboard as scoreboard
from .gold.reading import read_gold as read_gold
from .gold.relations import Relations as Relations
from .results import Evaluation as Evaluation
from .tasks.rated_change import read_ratings as read_ratings
from .tasks.rated_change import score_change as score_change
from .tasks.tagging import evaluate_tagger as evaluate_tagger
