/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-MRX2SRZI.js";import"./chunk-OOGHL43V.js";import"./chunk-4VTJ26FO.js";import"./chunk-KPGSDYOO.js";import"./chunk-YMJLIZJK.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
