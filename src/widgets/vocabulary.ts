import Answer from './exercise/Answer.astro';
import ChoiceQuestion from './exercise/ChoiceQuestion.astro';
import CutQuestion from './exercise/CutQuestion.astro';
import Hint from './exercise/Hint.astro';
import Miss from './exercise/Miss.astro';
import NumberQuestion from './exercise/NumberQuestion.astro';
import Option from './exercise/Option.astro';
import PlanQuestion from './exercise/PlanQuestion.astro';
import Beat from './lesson/Beat.astro';
import Notes from './lesson/Notes.astro';
import Num from './lesson/Num.astro';
import Renaming from './lesson/Renaming.astro';
import Slide from './lesson/Slide.astro';
import Step from './lesson/Step.astro';
import Player from './player/Player.astro';

/** The components that a lesson may use without importing them. */
export const vocabulary = {
  Answer,
  Beat,
  ChoiceQuestion,
  CutQuestion,
  Hint,
  Miss,
  Notes,
  Num,
  NumberQuestion,
  Option,
  PlanQuestion,
  Player,
  Renaming,
  Slide,
  Step,
};
