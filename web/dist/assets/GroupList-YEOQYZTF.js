/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-DTX7ROLN.js";import"./chunk-ED7TQOHO.js";import"./chunk-PJJSQHYN.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as GroupList};
