/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-OOKHWMLC.js";import"./chunk-BIMAHELU.js";import"./chunk-YVIMZ3RL.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as GroupList};
