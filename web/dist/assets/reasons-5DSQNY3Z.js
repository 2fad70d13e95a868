/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-JBLHAH2P.js";import"./chunk-AV3M2CSW.js";import"./chunk-GTUY6TRB.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
