// The entry of the helper process.
import { serveJobs } from "@multiedit/files/serve-jobs";
import { jobs } from "./jobs.ts";

serveJobs(jobs);
