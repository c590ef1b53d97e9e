import { botJobs } from "./bot-jobs.ts";
import { serveJobs } from "./serve-jobs.ts";

serveJobs(botJobs);
