import { dutch } from 'wallchart/pairing';
import { describeHandling } from '../swiss/contract.js';

describeHandling(dutch);
