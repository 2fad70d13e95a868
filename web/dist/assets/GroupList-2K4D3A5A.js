/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-CESLTDOL.js";import"./chunk-H537D53T.js";import"./chunk-VJ5S23GL.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as GroupList};
