/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-YMEPL4F4.js";import"./chunk-Q6RQGVTQ.js";import"./chunk-JUPOMG4X.js";import"./chunk-OZILLBIO.js";import"./chunk-ASIB4XJ2.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
