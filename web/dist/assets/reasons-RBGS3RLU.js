/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-F5EZFJ6F.js";import"./chunk-2GATREVV.js";import"./chunk-GTUY6TRB.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
