/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-7ACKZ4CQ.js";import"./chunk-OZILLBIO.js";import"./chunk-ASIB4XJ2.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
