// The compiler's worker. It stays alive, with the headers that it has read.
import { serve } from '../../sandbox/serve.ts';
import { compile, type Compiled, type Order } from './compile.ts';

serve<Order, Compiled>(() => async (order, answer) => {
  answer(await compile(order));
});
