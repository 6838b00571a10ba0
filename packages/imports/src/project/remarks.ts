// What the result is to say. Items that share their opening words make one line.
import { type Amendment, few } from "@multiedit/text";

const MAX_ITEMS = 8;

export class Remarks {
  private readonly byLead = new Map<string, { step: number; isUnfinished: boolean; items: Set<string> }>();
  private readonly firstStep: number;

  /** `firstStep` is the step that a remark is due to, unless it names another. */
  constructor(firstStep: number) {
    this.firstStep = firstStep;
  }

  /** Notes something that was done. */
  tell(lead: string, item: string, step = this.firstStep): void {
    this.add(lead, item, step, false);
  }

  /** Notes something that is left for the model to finish. */
  warn(lead: string, item: string, step = this.firstStep): void {
    this.add(lead, item, step, true);
  }

  amendments(): Amendment[] {
    return Array.from(this.byLead, ([lead, { step, isUnfinished, items }]) => ({
      step,
      isUnfinished,
      text: `${lead} ${few([...items], MAX_ITEMS)}`,
    }));
  }

  private add(lead: string, item: string, step: number, isUnfinished: boolean): void {
    const remark = this.byLead.get(lead) ?? { step, isUnfinished, items: new Set<string>() };
    remark.items.add(item);
    this.byLead.set(lead, remark);
  }
}
